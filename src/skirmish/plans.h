// Plans: the ways in which a piece might spend its whole go, each with a purpose. They are made
// from the rules' offers and from the map, and only from what the side knows.
#pragma once

#include "game/offers.h"
#include "skirmish/pieces.h"

typedef enum PlanKind {
    PLAN_USUAL, // all of it is left to the script
    PLAN_FIGHT,
    PLAN_FIGHT_AND_DUCK, // and then a last action, or a move
    PLAN_COVER,
    PLAN_CLOSE,
    PLAN_FLANK,
    PLAN_FALL_BACK,
    PLAN_AIM, // a task, or a site
    PLAN_OTHER,
    PLAN_KINDS
} PlanKind;

typedef enum PlanStepKind { STEP_ACT, STEP_GO, STEP_FIGHT } PlanStepKind;

typedef struct PlanStep {
    PlanStepKind kind;
    int times;         // the most actions that it takes
    Action action;     // to take; or else its `to` is where to go, and its `target` whom to fight
    const char *label; // of an action that was offered
    PlanKind purpose;  // of any other move
} PlanStep;

// The script finishes whatever of the go the steps leave.
typedef struct Plan {
    PlanKind kind;
    int piece;
    SHORT_LIST(PlanStep, 2) steps;
} Plan;
typedef LIST(Plan) Plans;

// plan_list.c. The first is PLAN_USUAL. `known` is what the side to act knows, with its `offers`,
// and `scripted` is what the script would do. Past `most`, the rest are drawn by lot.
Plans plans_list(const Play *known, const Offers *offers, const Action *scripted, int most,
                 Random *random, Arena *arena);

// The blunt way to play the go in hand: straight for the nearest objective, and fight from there.
// It is PLAN_USUAL where there is no objective, or a go is one action.
Plan plan_to_press_on(const Play *play);

// Takes the next action from the plan. Returns false once the script has to give it.
bool plan_next(Plan *plan, const Play *play, Action *action);

// Plays the go to its end: for as long as one piece is State.actor, or else for one action.
void plan_play(Plan plan, Play *play);

// plan_words.c. Adds the line that a wargamer would say of it, if `first` is from plan_next.
void plan_word(const Plan *plan, const Action *first, const Play *known, Text *out);
