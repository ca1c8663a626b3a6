// Questions about who is near whom.
#include "rules/sangin/questions.h"

typedef struct Asked {
    const Skirmish *sk;
    Circle circle;
    int other; // a figure, or a feature
} Asked;

typedef struct Yes {
    bool yes;
} Yes;
static const Field yes_fields[] = {FIELD(Yes, yes, AS_BOOL, .help = "it is so")};
static const Record yes_record = RECORD(Yes, yes_fields);

static bool ask_yes(const Question *question, Asked asked) {
    Yes answer;
    table_ask(asked.sk->play, question, &asked, &answer);
    return answer.yes;
}

void sangin_tidy(const Skirmish *sk, Figures *figures) {
    int kept = 0;
    EACH (figure, *figures) {
        bool is_new = is_figure(sk, *figure) && sk->figures[*figure].where == ON_TABLE;
        for (int i = 0; i < kept && is_new; i++) {
            is_new = figures->at[i] != *figure;
        }
        if (is_new) {
            figures->at[kept++] = *figure;
        }
    }
    figures->count = kept;
}

// Circles

static bool is_kin(const Skirmish *sk, Circle circle, int other) {
    bool is_friend = side_for(sk, other) == side_for(sk, circle.figure);
    if (other == circle.figure) {
        return false;
    }
    switch (circle.kin) {
    case ABLE_FRIEND:
        return is_friend && is_able(sk, other);
    case CRYING_FRIEND:
        return is_friend && is_crying(sk, other);
    case ABLE_ENEMY:
        return !is_friend && is_able(sk, other);
    default:
        return can_be_hurt(sk, other);
    }
}

static bool is_in_circle(const Skirmish *sk, Circle circle, int other) {
    return is_kin(sk, circle, other) && are_within(sk, circle.figure, other, circle.reach) &&
           !(circle.in_sight && line_between(sk, other, circle.figure).blocked);
}

// If there is nobody of the kind anywhere, the table need not be asked.
static bool has_kin(const Skirmish *sk, Circle circle) {
    for (int other = 0; other < sk->setting->figures; other++) {
        if (is_kin(sk, circle, other)) {
            return true;
        }
    }
    return false;
}

typedef struct Found {
    Figures figures;
} Found;

static void measure_who(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    Figures *found = &((Found *)answer)->figures;
    found->count = 0;
    for (int other = 0; other < asked->sk->setting->figures; other++) {
        if (is_in_circle(asked->sk, asked->circle, other)) {
            found->at[found->count++] = other;
        }
    }
}

static void measure_anyone(Play *play, const void *question, void *answer) {
    Found found;
    measure_who(play, question, &found);
    ((Yes *)answer)->yes = found.figures.count > 0;
}

static void word_reach(const Asked *asked, Text *out) {
    text_add(out, " within %s of %s%s?", spell_length(asked->circle.reach).text,
             name_of(asked->sk, asked->circle.figure),
             asked->circle.in_sight ? ", with a line of sight" : "");
}

static void word_who(const Play *play, const void *question, Text *out) {
    static const char *const kin[] = {"living figures", "active friends",
                                      "friends who are crying out", "active enemies"};
    (void)play;
    text_add(out, "Which %s are", kin[((const Asked *)question)->circle.kin]);
    word_reach(question, out);
}

static void word_anyone(const Play *play, const void *question, Text *out) {
    static const char *const kin[] = {"anyone", "an active friend", "a friend who is crying out",
                                      "an active enemy"};
    (void)play;
    text_add(out, "Is %s", kin[((const Asked *)question)->circle.kin]);
    word_reach(question, out);
}

static const Field found_fields[] = {FIGURES_FIELD(Found, figures, "those who are")};
static const Question who = {"who is near", RECORD_OF(Found, found_fields), word_who, measure_who};
static const Question anyone = {"is anyone near", &yes_record, word_anyone, measure_anyone};

void sangin_ask_who_is_near(const Skirmish *sk, Circle circle, Figures *found) {
    found->count = 0;
    if (!has_kin(sk, circle)) {
        return;
    }
    Found answer;
    table_ask(sk->play, &who, &(Asked){sk, circle}, &answer);
    sangin_tidy(sk, &answer.figures);
    EACH (other, answer.figures) {
        if (is_kin(sk, circle, *other)) {
            found->at[found->count++] = *other;
        }
    }
}

bool sangin_ask_is_anyone_near(const Skirmish *sk, Circle circle) {
    return has_kin(sk, circle) && ask_yes(&anyone, (Asked){sk, circle});
}

// Two figures

static void measure_within(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    ((Yes *)answer)->yes =
        are_within(asked->sk, asked->circle.figure, asked->other, asked->circle.reach);
}

static void word_within(const Play *play, const void *question, Text *out) {
    text_add(out, "Is %s", piece_name(play->game, ((const Asked *)question)->other));
    word_reach(question, out);
}

static const Question within = {"within", &yes_record, word_within, measure_within};

bool sangin_ask_are_within(const Skirmish *sk, int figure, int other, Length reach) {
    const Table *table = &sk->game->table;
    return points_within((Point){0, 0}, (Point){table->width, table->depth}, reach) ||
           ask_yes(&within, (Asked){sk, {figure, reach}, other});
}

// The nearest friend

typedef struct Nearest {
    int figure;
} Nearest;

static int nearest_in(const Skirmish *sk, Circle circle) {
    int best = NONE;
    for (int other = 0; other < sk->setting->figures; other++) {
        if (is_in_circle(sk, circle, other) &&
            (best == NONE ||
             gap_squared(sk, circle.figure, other) < gap_squared(sk, circle.figure, best))) {
            best = other;
        }
    }
    return best;
}

static void measure_nearest(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    ((Nearest *)answer)->figure = nearest_in(asked->sk, asked->circle);
}

static void word_nearest_friend(const Play *play, const void *question, Text *out) {
    text_add(out, "Who is the nearest active friend that %s can see, if any?",
             piece_name(play->game, ((const Asked *)question)->circle.figure));
}

static const Field nearest_fields[] = {
    FIELD(Nearest, figure, AS_NAME(SPACE_PIECE), .optional = true, .help = "the friend, if any"),
};
static const Question nearest = {"nearest friend", RECORD_OF(Nearest, nearest_fields),
                                 word_nearest_friend, measure_nearest};

int sangin_ask_nearest_friend(const Skirmish *sk, int figure) {
    Circle circle = {figure, 2 * LONGEST_TABLE_SIDE, ABLE_FRIEND, true};
    Nearest answer;
    table_ask(sk->play, &nearest, &(Asked){sk, circle}, &answer);
    return is_figure(sk, answer.figure) && is_kin(sk, circle, answer.figure) ? answer.figure : NONE;
}

// Ammunition

static void measure_supply(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *sk = asked->sk;
    int figure = asked->circle.figure;
    bool touches = nearest_in(sk, asked->circle) != NONE;
    EACH (vehicle, sk->plan->sides[side_for(sk, figure)].vehicles) {
        touches |=
            feature_distance(feature_of(sk, *vehicle), at_of(sk, figure)) <= asked->circle.reach;
    }
    ((Yes *)answer)->yes = touches;
}

static void word_supply(const Play *play, const void *question, Text *out) {
    (void)play;
    text_add(out, "Is an active friend, or a friendly vehicle,");
    word_reach(question, out);
}

static const Question supply = {"supply", &yes_record, word_supply, measure_supply};

bool sangin_ask_touches_supply(const Skirmish *sk, int figure) {
    return ask_yes(&supply, (Asked){sk, {figure, sk->rules->reach.touch, ABLE_FRIEND}});
}

// Mission change

static void measure_duty(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *sk = asked->sk;
    int casualty = asked->circle.figure;
    int side = other_side(side_for(sk, casualty));
    bool must = nearest_in(sk, asked->circle) == asked->other;
    for (int enemy = first_of(sk, side); enemy < end_of(sk, side) && must; enemy++) {
        must = !sk->figures[enemy].shown || !is_able(sk, enemy) ||
               (line_between(sk, enemy, casualty).blocked &&
                line_between(sk, enemy, asked->other).blocked);
    }
    ((Yes *)answer)->yes = must;
}

static void word_duty(const Play *play, const void *question, Text *out) {
    const Asked *asked = question;
    text_add(out, "Is %s the nearest active friend to %s, with neither in sight of a known enemy?",
             piece_name(play->game, asked->other), piece_name(play->game, asked->circle.figure));
}

static const Question duty = {"duty", &yes_record, word_duty, measure_duty};

bool sangin_ask_must_aid(const Skirmish *sk, int figure, int casualty) {
    return ask_yes(&duty, (Asked){sk, {casualty, 2 * LONGEST_TABLE_SIDE, ABLE_FRIEND}, figure});
}
