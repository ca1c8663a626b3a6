#include "umpire/weights.h"

#include "base/bind.h"
#include "base/json.h"
#include "files/document.h"
#include "files/shipped.h"

#include <stdlib.h>
#include <string.h>

typedef struct NamedRow {
    const char *name;
    int weights[UNITS];
} NamedRow;

typedef struct WeightsFile {
    const char *rules, *made_by;
    LIST(NamedRow) rows;
} WeightsFile;

static const Field row_fields[] = {
    FIELD(NamedRow, name, AS_TEXT),
    ARRAY_FIELD(NamedRow, weights, AS_INT(-LARGEST_WEIGHT, LARGEST_WEIGHT)),
};

static const Field file_fields[] = {
    FIELD(WeightsFile, rules, AS_TEXT, .help = "the id of the rules that they were fitted for"),
    FIELD(WeightsFile, made_by, AS_TEXT, .optional = true),
    LIST_FIELD(WeightsFile, rows, 4 * MOST_MEASURES, AS_RECORD(RECORD_OF(NamedRow, row_fields))),
};
static const Record file_record = RECORD(WeightsFile, file_fields);

static int place_among(Strings names, const char *name) {
    EACH (each, names) {
        if (strcmp(*each, name) == 0) {
            return (int)(each - names.at);
        }
    }
    return NONE;
}

static bool is_all_zero(const WeightRow row) {
    static const WeightRow nothing = {0};
    return memcmp(row, nothing, sizeof nothing) == 0;
}

// A row that is left out is all 0.
static bool fill_rows(Evaluation *evaluation, const WeightsFile *file, const Binder *binder) {
    Strings names = evaluation_row_names(evaluation, binder->arena);
    EACH (row, file->rows) {
        int place = place_among(names, row->name);
        if (place == NONE) {
            return bind_fault(binder, &row->name,
                              "these rules have no measure '%s'; if they have changed, train again",
                              word_tidy(binder->arena, row->name));
        }
        for (int unit = 0; unit < UNITS; unit++) {
            evaluation->rows[place][unit] = (int16_t)row->weights[unit];
        }
    }
    evaluation->is_fitted = !is_all_zero(evaluation->rows[evaluation->layout.verdict]);
    return evaluation->is_fitted ||
           bind_fault(
               binder, &file->rules,
               "there are no weights for the row 'verdict', so every position would score alike");
}

Evaluation *weights_bind(const Game *game, const Node *document, Faults *faults) {
    if (!game_can_be_learned(game)) {
        fault(faults, "weights are only for a miniatures game that two sides play");
        return NULL;
    }
    Arena arena = {0};
    Binder binder = {&arena, &(Catalog){0}, faults, .keep_places = true};
    WeightsFile file = {0};
    Evaluation *evaluation = evaluation_new(game);
    const char *id = game->book.set->id;
    bool is_good = bind_record(&binder, &file_record, document, &file, "") &&
                   (strcmp(file.rules, id) == 0 ||
                    bind_fault(&binder, &file.rules, "these weights are for %s, and not for %s",
                               word_tidy(&arena, file.rules), id)) &&
                   fill_rows(evaluation, &file, &binder);
    arena_free(&arena);
    if (!is_good) {
        evaluation_free(evaluation);
    }
    return is_good ? evaluation : NULL;
}

Evaluation *weights_for(const Game *game, const Node *users) {
    if (!game_can_be_learned(game)) {
        return NULL;
    }
    Faults faults = {0};
    Evaluation *evaluation = users ? weights_bind(game, users, &faults) : NULL;
    const ShippedFile *file = shipped_file(shipped_weights, game->book.set->id);
    if (!evaluation && file) {
        const Node *shipped = document_parse(&faults.arena, file->name, file->text,
                                             strlen(file->text), ALL_HOUSE, &faults);
        evaluation = weights_bind(game, shipped, &faults);
    }
    faults_free(&faults);
    return evaluation ? evaluation : evaluation_new(game);
}

void weights_write(const Evaluation *evaluation, const Game *game, const char *command, Text *out) {
    Arena arena = {0};
    Node *head = node_new(&arena, NODE_MAP, (Origin){0});
    node_append(&arena, head, "rules", node_scalar(&arena, game->book.set->id, (Origin){0}));
    node_append(&arena, head, "made_by", node_scalar(&arena, command, (Origin){0}));
    text_add(out, "# Weights for Sandtable's searching player, in which %d is one.\n",
             WEIGHT_OF_ONE);
    document_write(head, ALL_HOUSE, out);
    text_add(out, "rows:\n");
    Strings names = evaluation_row_names(evaluation, &arena);
    for (int row = 0; row < names.count; row++) {
        if (is_all_zero(evaluation->rows[row])) {
            continue;
        }
        // A user's rules may have any words, and a JSON string is good YAML.
        json_t *name = json_text(names.at[row]);
        char *quoted = json_dumps(name, JSON_ENCODE_ANY);
        text_add(out, "- {name: %s, weights: [", quoted);
        free(quoted);
        json_decref(name);
        for (int unit = 0; unit < UNITS; unit++) {
            text_add(out, "%s%d", unit > 0 ? "," : "", evaluation->rows[row][unit]);
        }
        text_add(out, "]}\n");
    }
    arena_free(&arena);
}
