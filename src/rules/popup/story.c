// The raid's goal, how it stands, and each squad's fate.
#include "skirmish/story.h"
#include "rules/popup/chapters.h"

static const char *word_goal(const Battle *battle, const Scoreboard *board, Arena *arena) {
    bool demolishes = false;
    EACH (objective, battle->plan->objectives) {
        demolishes |= objective->demolish.points > 0;
    }
    SHORT_LIST(const char *, 4) ways = {0};
    if (battle->setting->captives.count > 0) {
        ways.at[ways.count++] = "bringing prisoners home";
    }
    if (demolishes) {
        ways.at[ways.count++] = "demolition";
    }
    if (battle->plan->victory.per_man_home > 0) {
        ways.at[ways.count++] = "getting your men back";
    }
    if (board->aims.count > 0) {
        ways.at[ways.count++] = "what is listed here";
    }
    int needed = battle->plan->victory.points;
    Text goal = {0};
    text_add(&goal, "Score %d %s within %d cycles", needed, plural(needed, "point", "points"),
             last_turn(battle->play));
    for (int i = 0; i < ways.count; i++) {
        text_list_joint(&goal, i, ways.count, "and");
        text_add(&goal, "%s%s", i == 0 ? ", by " : "", ways.at[i]);
    }
    text_add(&goal, ".");
    return text_finish(&goal, arena);
}

static void word_prisoners(const Battle *battle, Text *out) {
    static const char *const custodies[] = {"still held", "with the raiders", "left behind",
                                            "safe"};
    const char *joint = " Prisoners: ";
    for (int custody = SAVED; custody >= HELD; custody--) {
        int count = 0;
        for (int i = 0; i < battle->setting->captives.count; i++) {
            count += (int)battle->prisoners[i].custody == custody;
        }
        if (count > 0) {
            text_add(out, "%s%d %s", joint, count, custodies[custody]);
            joint = ", ";
        }
    }
    text_add(out, "%s", battle->setting->captives.count > 0 ? "." : "");
}

static void score(const Play *play, Scoreboard *board, Arena *arena) {
    static const char *const endings[] = {"The raiders left the table", "No raider was left",
                                          "Time ran out", "The deadline passed"};
    Battle battle = battle_of(play);
    int points =
        play->state->over
            ? play->state->points[RAIDERS]
            : points_in_hand(play, RAIDERS, RAIDERS) -
                  (points_in_hand(play, DEFENDERS, RAIDERS) - play->state->points[DEFENDERS]);
    int needed = battle.plan->victory.points;
    Text standing = {0};
    if (play->state->over) {
        text_add(&standing, "%s, with %d %s against the %d needed.", endings[play->state->ending],
                 points, plural(points, "point", "points"), needed);
    } else if (points < needed) {
        text_add(&standing, "%d %s to go.", needed - points,
                 plural(needed - points, "point", "points"));
    } else {
        text_add(&standing, "That is enough to win. Bring everyone home.");
    }
    word_prisoners(&battle, &standing);
    list_aims(play, board, arena);
    board->goal = word_goal(&battle, board, arena);
    board->standing = text_finish(&standing, arena);
    scoreboard_add_gauge(board, arena, (Gauge){"Points", RAIDERS, points, needed});
}

static int fate_of_squad(const Battle *battle, const Squad *squad) {
    static const char *const whereabouts[] = {"never arrived", "still in the field", "got home",
                                              "wiped out"};
    SAY(battle->play, "%s", whereabouts[squad->where]);
    if (squad->where != WIPED_OUT && squad->killed > 0) {
        SAY(battle->play, ", with %d killed", squad->killed);
    }
    return squad->where == WIPED_OUT ? LOT_KILLED : squad->killed > 0 ? LOT_WOUNDED : LOT_FIT;
}

// Of the defenders, only those who suffered are on the roll.
static int fate_of(const Play *play, int piece) {
    Battle battle = battle_of(play);
    int enemy = piece - battle.setting->squads;
    if (enemy < 0) {
        return fate_of_squad(&battle, &battle.squads[piece]);
    }
    if (enemy >= battle.setting->enemies || battle.enemies[enemy].losses == 0) {
        return NONE;
    }
    int losses = battle.enemies[enemy].losses;
    SAY(play, "lost %d %s", losses, plural(losses, "man", "men"));
    return battle.enemies[enemy].men == 0 ? LOT_KILLED : LOT_WOUNDED;
}

// A man who is resting is fit again after a cycle, so only the dead are missed.
static void carry(const Play *play, int piece, Veteran *veteran, Arena *arena) {
    (void)arena;
    Battle battle = battle_of(play);
    int enemy = piece - battle.setting->squads;
    veteran->men = enemy < 0 ? battle.plan->sides[RAIDERS].squads.at[piece].men
                             : battle.plan->sides[DEFENDERS].squads.at[enemy].men;
    veteran->dead +=
        enemy < 0 ? battle.squads[piece].killed : veteran->men - battle.enemies[enemy].men;
    veteran->absent = veteran->lot == LOT_KILLED;
}

static const Carrying carrying = {"men", .carry = carry};
const Story popup_story = {score, fate_of, .carrying = &carrying};
