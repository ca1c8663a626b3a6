#include "umpire/facts.h"

#include "base/field_json.h"
#include "base/field_text.h"

Ask ask_for_fact(const Question *question, const char *words, const Game *game, Audience answerer,
                 Arena *arena) {
    bool *among = question->among.count > 0 ? ARENA_NEW(arena, bool, game->pieces.count) : NULL;
    EACH (piece, question->among) {
        among[*piece] = true;
    }
    return (Ask){words,
                 .secret = true,
                 .name = question->name,
                 .lasts = question->lasts,
                 .repeats = question->repeats,
                 .has_no_usual = question->for_people,
                 .among = among,
                 .spare = question->spare,
                 .form = question->answer,
                 .usual = question->may_know_it & answerer
                              ? arena_copy(arena, question->likely, question->answer->size)
                              : NULL};
}

static void fill_defaults(const Record *form, void *answer, const Catalog *catalog) {
    for (const Field *field = form->fields; field < form->fields + form->count; field++) {
        void *item = field_item(field, answer, 0);
        if (field->kind == FIELD_RECORD) {
            fill_defaults(field->record, item, catalog);
        } else if (field->shape != SHAPE_ONE) {
            continue;
        } else if (field->fallback) {
            field_parse(field, field->fallback, item, catalog, NULL, NULL);
        } else if (field->optional) {
            field_set_absent(field, item);
        } else if (field_is_number(field)) {
            field_set_number(field, item, max_int(field->low, 0));
        }
    }
}

void *fact_default(const Record *form, const Catalog *catalog, Arena *arena) {
    void *answer = arena_zeroed(arena, 1, form->size);
    fill_defaults(form, answer, catalog);
    return answer;
}

void *fact_to_offer(const Ask *ask, const Catalog *catalog, Arena *arena) {
    return ask->usual ? arena_copy(arena, ask->usual, ask->form->size)
                      : fact_default(ask->form, catalog, arena);
}

const char *fact_to_json(const Record *form, const void *answer, const Catalog *catalog,
                         Arena *arena) {
    Text json = {0};
    json_write(record_to_brief_json(form, answer, catalog), &json);
    return text_finish(&json, arena);
}

static void add_pairs(const Record *form, const void *answer, const Catalog *catalog,
                      Strings *pairs, Arena *arena) {
    for (const Field *field = form->fields; field < form->fields + form->count; field++) {
        const void *item = field_item(field, answer, 0);
        if (field->kind == FIELD_RECORD) {
            add_pairs(field->record, item, catalog, pairs, arena);
        } else if (field->shape == SHAPE_ONE ? !field_is_absent(field, item)
                                             : field_count(field, answer) > 0) {
            Text pair = {0};
            text_add(&pair, "%s=", field_name_in(field, catalog));
            field_spell_all(field, answer, catalog, &pair);
            LIST_ADD(arena, *pairs, text_finish(&pair, arena));
        }
    }
}

const char *fact_spell(const Record *form, const void *answer, const Catalog *catalog,
                       Arena *arena) {
    Strings pairs = {0};
    Text line = {0};
    add_pairs(form, answer, catalog, &pairs, arena);
    EACH (pair, pairs) {
        text_separate(&line, " ");
        word_add_quoted(&line, *pair);
    }
    return line.length > 0 ? text_finish(&line, arena) : "ok";
}
