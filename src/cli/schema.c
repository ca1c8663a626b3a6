#include "report/schema.h"
#include "cli/command.h"

static void run(Call *call) {
    call->json = scenario_schema();
}

const Command schema_command = {
    .name = "schema",
    .usage = "",
    .summary = "Print a JSON Schema, with which a text editor can complete scenarios",
    .example = "schema",
    .run = run,
};
