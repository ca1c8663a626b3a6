// The playtests that a server is running, or has lately run.
#pragma once

typedef struct Playtests Playtests;

Playtests *playtests_new(void);

// Cancels those that are running, and waits for them.
void playtests_free(Playtests *playtests);
