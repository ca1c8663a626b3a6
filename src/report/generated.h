// A generated scenario, and the tables that it is drawn from.
#pragma once

#include "generate/generate.h"

json_t *generation_to_json(const Generation *generation);
json_t *missions_to_json(const Tables *tables);
void missions_write(const Tables *tables, int width, Text *out);
