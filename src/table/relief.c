#include "table/relief.h"

#include "table/shape.h"
#include "table/trace.h"

#include <stdlib.h>

static const Length usual_heights[] = {
    [FORM_AREA] = 3 * INCH, [FORM_WALL] = INCH / 2,      [FORM_BUILDING] = STOREY_HEIGHT,
    [FORM_HILL] = INCH,     [FORM_DOOR] = STOREY_HEIGHT, [FORM_WINDOW] = STOREY_HEIGHT,
};

static int or_else(int value, int otherwise) {
    return value == NONE ? otherwise : value;
}

bool relief_take_kinds(Table *table, const TablePlan *plan, TerrainKinds kinds, Binder *binder) {
    table->kinds.count = kinds.count;
    table->kinds.at = ARENA_NEW(binder->arena, TerrainKind, kinds.count);
    for (int i = 0; i < kinds.count; i++) {
        TerrainKind *kind = &table->kinds.at[i];
        *kind = *terrain_kind_at(kinds, i);
        kind->form = (Form)or_else((int)kind->form, FORM_AREA);
        kind->height = or_else(kind->height, usual_heights[kind->form]);
        kind->storeys = kind->form == FORM_BUILDING ? or_else(kind->storeys, 1) : 0;
        kind->cover_rank = or_else(kind->cover_rank, 0);
        kind->roof_rank = or_else(kind->roof_rank, 0);
        kind->solid = or_else(kind->solid, kind->form == FORM_WALL);
    }
    table->ground = or_else(plan->table.ground, kinds.ground ? *kinds.ground : NONE);
    if (kinds.count > MOST_TERRAIN_KINDS) {
        return bind_fault(binder, plan, "the rules have %d kinds of terrain, and the limit is %d",
                          kinds.count, MOST_TERRAIN_KINDS);
    }
    const TerrainKind *ground = table->ground == NONE ? NULL : &table->kinds.at[table->ground];
    return !ground || ground->form == FORM_AREA ||
           bind_fault(binder, &plan->table.ground,
                      "the table's ground must be a kind of area, and '%s' is a kind of %s",
                      word_tidy(binder->arena, ground->name), form_words[ground->form]);
}

bool relief_raise(Feature *feature, const FeaturePlan *plan, const Table *table, Binder *binder) {
    const TerrainKind *kind = &table->kinds.at[feature->kind];
    feature->storeys = or_else(plan->storeys, kind->storeys);
    feature->height = or_else(plan->height, kind->height) * max_int(1, feature->storeys);
    feature->solid = or_else(plan->solid, kind->solid);
    const char *why = NULL;
    if (plan->storeys != NONE && feature->form != FORM_BUILDING) {
        why = "is not a building, so it takes no 'storeys'";
    } else if (plan->solid != NONE && !form_is_line(feature->form)) {
        why = "is not a wall, a door or a window, so it takes no 'solid'";
    } else if (feature->form == FORM_BUILDING &&
               feature->height < feature->storeys * EYE_STANDING) {
        why = "has storeys too low to stand in: its 'height' must be at least 1\"";
    }
    return !why ||
           bind_fault(binder, plan, "'%s' %s", word_tidy(binder->arena, feature->name), why);
}

typedef struct Hill {
    int64_t area;
    int feature;
} Hill;

static int compare_hills(const void *one, const void *other) {
    const Hill *a = one;
    const Hill *b = other;
    return a->area != b->area ? (a->area < b->area) - (a->area > b->area) : a->feature - b->feature;
}

// Hills are laid largest first, each on whatever is by then under its centre, so the order in which
// they are written does not matter.
void relief_stack(Table *table) {
    Feature *features = table->features.at;
    Hill *hills = memory_zeroed((size_t)table->features.count, sizeof(Hill));
    bool *laid = memory_zeroed((size_t)table->features.count, sizeof(bool));
    size_t count = 0;
    for (int i = 0; i < table->features.count; i++) {
        if (features[i].form == FORM_HILL) {
            hills[count++] = (Hill){llabs(shape_signed_area(features[i].points)), i};
        }
    }
    qsort(hills, count, sizeof(Hill), compare_hills);
    for (size_t i = 0; i < count; i++) {
        Feature *hill = &features[hills[i].feature];
        Layers layers;
        layers_at(table->grid, grid_clamp(table, hill->centre), &layers);
        EACH (layer, layers) {
            const Feature *under = &features[layer->feature];
            if (laid[layer->feature]) {
                hill->base = max_int(hill->base, under->base + under->height);
            }
        }
        laid[hills[i].feature] = true;
    }
    EACH (feature, table->features) {
        if (feature->form != FORM_HILL && count > 0) {
            feature->base = table_footing_at(table, feature->centre).height;
        }
    }
    free(hills);
    free(laid);
}
