// Games for the values that no procedure reaches, and that play of the shipped scenarios seldom
// does.
#pragma once

enum { MOST_IN_SITUATION = 8 };

typedef struct Situation {
    const char *rules;
    const char *scenario; // a shipped one's name; or YAML, but for `rules` and `table`
    const char *settings[MOST_IN_SITUATION];
    const char *commands[MOST_IN_SITUATION]; // each is given once, as soon as it is allowed
} Situation;

// It ends with a zeroed one.
extern const Situation situations[];
