// The playtests that the application is running, or has lately run.
#pragma once

typedef struct Playtests Playtests;

Playtests *playtests_new(void);

void playtests_cancel(Playtests *playtests);
void playtests_free(Playtests *playtests);
