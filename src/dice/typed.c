#include "dice/typed.h"

#include "base/escape.h"
#include "base/words.h"
#include "dice/random.h"

#include <string.h>

static const char SEPARATORS[] = ",; \t\r\n+";

static Strings split_faces(Arena *arena, const char *text) {
    Strings faces = {0};
    while (*(text += strspn(text, SEPARATORS))) {
        size_t length = strcspn(text, SEPARATORS);
        LIST_ADD(arena, faces, arena_substring(arena, text, length));
        text += length;
    }
    return faces;
}

static Spelling spell_dice(const Throw *asked, int count) {
    return spell_handful((Handful){count, asked->handful.sides, 0, asked->handful.average});
}

static bool has_face(const Throw *asked, int face) {
    if (!asked->marks && !asked->handful.average) {
        return face >= 1 && face <= asked->handful.sides;
    }
    for (int side = 0; side < asked->handful.sides; side++) {
        if (throw_mark(asked, side) == face) {
            return true;
        }
    }
    return false;
}

static bool read_face(const Throw *asked, const char *word, int *face, Text *why) {
    // Real percentile dice show 100 as 00, and a real d10 shows 10 as 0.
    int sides = asked->marks ? 0 : asked->handful.sides;
    if ((sides == 100 && strcmp(word, "00") == 0) || (sides == 10 && strcmp(word, "0") == 0)) {
        *face = sides;
        return true;
    }
    if (parse_int(word, face) && has_face(asked, *face)) {
        return true;
    }
    Arena arena = {0};
    text_add(why, "%s%s cannot show '%s'", asked->marks ? "this die" : "a ",
             asked->marks ? "" : spell_dice(asked, 1).text, word_tidy(&arena, word));
    arena_free(&arena);
    return false;
}

static bool read_faces(const Throw *asked, const char *const *words, Faces *faces, Text *why) {
    faces->shown.count = asked->handful.count;
    faces->typed = true;
    for (int i = 0; i < faces->shown.count; i++) {
        if (!read_face(asked, words[i], &faces->shown.at[i], why)) {
            return false;
        }
    }
    faces->total = throw_total(asked, faces);
    return true;
}

// "6," is a list left unfinished, and "05" for 2d10 is two faces run together.
static bool is_a_total(const char *answer, const char *word) {
    return !strpbrk(answer, ",;+") && word[0] != '0' && strspn(word, "0123456789") == strlen(word);
}

static bool read_total(const Throw *asked, const char *word, Faces *faces, Text *why) {
    int counted = min_int(asked->keep > 0 ? asked->keep : INT_MAX, asked->handful.count);
    int lowest = counted * throw_mark(asked, 0);
    int highest = counted * throw_mark(asked, asked->handful.sides - 1);
    faces->shown.count = 0;
    faces->typed = true;
    if (parse_int(word, &faces->total) && faces->total >= lowest && faces->total <= highest) {
        return true;
    }
    text_add(why, "the total must be from %d to %d", lowest, highest);
    return false;
}

static bool read_count(const Throw *asked, const char *word, Faces *faces, Text *why) {
    int least = asked->each_needs <= 1 ? asked->handful.count : 0;
    int most = asked->each_needs > asked->handful.sides ? 0 : asked->handful.count;
    faces->shown.count = 0;
    faces->typed = true;
    if (parse_int(word, &faces->total) && faces->total >= least && faces->total <= most) {
        return true;
    }
    text_add(why, "from %d to %d of these dice can count", least, most);
    return false;
}

static bool read_verdict(const char *word, Faces *faces) {
    faces->shown.count = 0;
    faces->typed = true;
    faces->total = words_match(word, VERDICT_HIT);
    return faces->total || words_match(word, VERDICT_MISS);
}

bool typed_read_throw(const Throw *asked, const char *answer, Faces *faces, Text *why) {
    Arena arena = {0};
    Strings words = split_faces(&arena, answer);
    int count = asked->handful.count;
    bool read = false;
    if (asked->each_needs > 0 && words.count == 2 &&
        (words_match(words.at[1], COUNTED_DICE) || words_match(words.at[1], "hit"))) {
        read = read_count(asked, words.at[0], faces, why);
    } else if (asked->to_beat > 0 && words.count == 1 && read_verdict(words.at[0], faces)) {
        read = true;
    } else if (words.count == count) {
        read = read_faces(asked, words.at, faces, why);
    } else if (words.count == 1 && !asked->marks && is_a_total(answer, words.at[0])) {
        read = read_total(asked, words.at[0], faces, why);
    } else if (count == 1) {
        text_add(why, "give the one number that the %s shows", spell_dice(asked, 1).text);
    } else {
        text_add(why, "give the %d faces of %s with spaces between%s", count,
                 spell_dice(asked, count).text,
                 asked->each_needs > 0 ? ", or how many count, as in `2 " COUNTED_DICE "`"
                 : asked->marks        ? ""
                                       : ", or their total");
    }
    arena_free(&arena);
    return read;
}

void typed_example(const Throw *asked, uint64_t occasion, Text *out) {
    Random random = {occasion, FOR_GUESS};
    for (int i = 0; i < asked->handful.count; i++) {
        int side = random_below(&random, asked->handful.sides);
        text_add(out, "%s%d", i > 0 ? " " : "", throw_mark(asked, side));
    }
}

typedef struct FaceList {
    Strings faces;
    int used, throws;
    const char *last_label;
    Faults *faults;
    jmp_buf stop;
} FaceList;

static const Origin DICE_OPTION = {.file = "--dice"};

static void answer_from_list(Dice *dice, const Throw *asked, Faces *faces) {
    FaceList *list = dice->source_data;
    int count = asked->handful.count;
    int left = list->faces.count - list->used;
    list->throws++;
    list->last_label = arena_string(&list->faults->arena, asked->label);
    Text why = {0};
    if (left < count) {
        text_add(&why, "too few dice: %d more %s needed", count - left,
                 plural(count - left, "face is", "faces are"));
    } else if (read_faces(asked, list->faces.at + list->used, faces, &why)) {
        list->used += count;
        return;
    }
    fault_at(list->faults, DICE_OPTION, "throw %d (%s, %s): %s", list->throws, asked->label,
             spell_dice(asked, count).text, text_string(&why));
    text_free(&why);
    escape_to(&list->stop);
}

static bool run_until_stopped(FaceList *list, Dice *dice, void (*body)(Dice *, void *),
                              void *context) {
    if (setjmp(list->stop) != 0) {
        return false;
    }
    body(dice, context);
    return true;
}

bool typed_run(Dice *dice, const char *faces, void (*body)(Dice *dice, void *context),
               void *context, Faults *faults) {
    static const DiceSource source = {.answer = answer_from_list};
    Arena arena = {0};
    FaceList list = {.faces = split_faces(&arena, faces), .faults = faults};
    dice->source = &source;
    dice->source_data = &list;
    bool ran = run_until_stopped(&list, dice, body, context);
    dice->source = NULL;
    dice->source_data = NULL;
    int spare = list.faces.count - list.used;
    if (ran && spare > 0 && list.throws == 0) {
        ran = fault_at(faults, DICE_OPTION, "too many dice: nothing is thrown here");
    } else if (ran && spare > 0) {
        ran = fault_at(faults, DICE_OPTION, "too many dice: %d left over after the last throw (%s)",
                       spare, list.last_label);
    }
    arena_free(&arena);
    return ran;
}
