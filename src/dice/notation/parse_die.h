// What follows the "d": 6, %, Av, {1,1,2}. Each function returns false after a fault.
#pragma once

#include "dice/notation/scanner.h"

bool parse_die(Scanner *scanner, Die *die);

// The number on one face, which may have a sign.
bool parse_face(Scanner *scanner, int *face);

// What follows the "{" of a list of faces, as a die with those faces.
bool parse_marks(Scanner *scanner, Die *die);
