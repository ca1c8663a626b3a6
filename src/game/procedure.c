#include "game/procedure.h"

#include "base/bind.h"

void *procedure_read_input(const Procedure *procedure, const char *const *words, int count,
                           const void *values, const Catalog *catalog, Arena *arena,
                           Faults *faults) {
    static const Record no_input = {0};
    const Record *record = procedure->input ? procedure->input : &no_input;
    void *input = arena_zeroed(arena, 1, record->size);
    int first = faults->list.count;
    bool read = bind_pairs(record, words, count, input, catalog, "input", faults);
    const char *objection = read && procedure->vet ? procedure->vet(values, input) : NULL;
    if (objection) {
        read = fault(faults, "%s", objection);
    }
    for (int i = first; i < faults->list.count; i++) {
        faults->list.at[i].origin.file = procedure->name;
    }
    return read ? input : NULL;
}

void procedure_call(Dice *dice, void *call) {
    const ProcedureCall *made = call;
    made->procedure->run(made->procedure, made->values, dice, made->input, made->result);
}
