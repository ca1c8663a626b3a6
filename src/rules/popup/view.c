// The raid in words and counters. Nothing in it is secret.
#include "skirmish/view.h"
#include "rules/popup/chapters.h"

void popup_prompt(const Play *play) {
    Battle battle = battle_of(play);
    if (battle.clock->stage == STAGE_LEAVING) {
        int excess = -popup_room(&battle, play->state->actor);
        SAY(play, "%s has too few men for its prisoners, and must leave %d behind.",
            piece_name(battle.game, play->state->actor), excess);
        return;
    }
    const char *joint = "Orders for ";
    for (int squad = 0; squad < battle.setting->squads; squad++) {
        if (awaits_orders(&battle, squad)) {
            Command command = command_of(&battle, squad);
            SAY(play, "%s" COMMAND, joint, NAMES_OF(&battle, command));
            joint = "; ";
        }
    }
    SAY(play, ".");
}

int popup_casualties(const Play *play, int side) {
    Battle battle = battle_of(play);
    int lost = 0;
    for (int i = 0; side == RAIDERS && i < battle.setting->squads; i++) {
        lost += battle.squads[i].killed;
    }
    for (int i = 0; side == DEFENDERS && i < battle.setting->enemies; i++) {
        lost += battle.enemies[i].losses;
    }
    return lost;
}

// "3 x scientist, 1 x engineer", for those in this custody and with this piece or objective.
static const char *word_prisoners(const Battle *battle, View *view, Custody custody, int holder) {
    const Setting *setting = battle->setting;
    Text text = {0};
    int count = 0;
    for (int i = 0; i < setting->captives.count; i++) {
        const Captive *captive = &setting->captives.at[i];
        int own_holder = custody == HELD ? captive->objective : battle->prisoners[i].with;
        count += battle->prisoners[i].custody == custody && own_holder == holder;
        if (count > 0 && (i + 1 == setting->captives.count || captive[1].kind != captive->kind)) {
            text_separate(&text, ", ");
            text_add(&text, "%d x %s", count, captive->plan->name);
            count = 0;
        }
    }
    return text_finish(&text, &view->arena);
}

static void view_squad(const Battle *battle, View *view, int index) {
    static const char *const whereabouts[] = {"yet to arrive", "in the open", "home", "wiped out"};
    const Squad *squad = &battle->squads[index];
    Counter *counter = view_piece(view, battle->play, index, "squad");
    counter->out = squad->where == GOT_HOME || squad->where == WIPED_OUT;
    counter->ready |= !battle->play->state->over && battle->clock->stage == STAGE_ORDERS &&
                      awaits_orders(battle, command_of(battle, index).at[0]);
    if (squad->where != ON_TABLE) {
        counter->at = OFF_TABLE.at;
    }
    bool has_gun = battle->plan->sides[RAIDERS].squads.at[index].machine_gun;
    bool escorts = popup_load(battle, index, NONE) > 0;
    counter->miniature =
        (Miniature){MINIATURE_SQUAD, has_gun ? ARMAMENT_MACHINE_GUN : ARMAMENT_RIFLE, HEADGEAR_CAP,
                    .signs[SIGN_ESCORTING] = escorts};
    counter->men = squad->fit;
    counter->wounds = squad->undiagnosed + squad->resting > 0;
    counter->group = command_of(battle, index).at[0];
    view_stat(view, counter, "fit", "%d", squad->fit);
    view_stat(view, counter, "hit", "%d", squad->undiagnosed);
    view_stat(view, counter, "resting", "%d", squad->resting);
    view_stat(view, counter, "killed", "%d", squad->killed);
    bool is_inside = squad->where == ON_TABLE && squad->inside != NONE;
    view_stat(view, counter, "where", "%s",
              is_inside ? feature_name(battle->game, squad->inside) : whereabouts[squad->where]);
    MARK_IF(view, counter, squad->partner != NONE, "with %s",
            battle->game->pieces.at[squad->partner].badge);
    MARK_IF(view, counter, has_gun, "machine gun");
    MARK_IF(view, counter, escorts, "escorting %s", word_prisoners(battle, view, ESCORTED, index));
}

// A crooked site's middle may lie outside it.
static Point post_in(const Feature *site) {
    return feature_holds(site, site->centre)
               ? site->centre
               : feature_just_inside(site, site->centre,
                                     feature_nearest_on_boundary(site, site->centre), INCH);
}

static void view_enemy(const Battle *battle, View *view, int index) {
    const Enemy *enemy = &battle->enemies[index];
    Counter *counter = view_piece(view, battle->play, battle->setting->squads + index, "squad");
    counter->out = enemy->men == 0;
    counter->miniature = (Miniature){MINIATURE_SQUAD, ARMAMENT_RIFLE, HEADGEAR_HELMET};
    counter->men = enemy->men;
    view_stat(view, counter, "men", "%d", enemy->men);
    if (!enemy->arrived) {
        view_mark(view, counter, "yet to arrive");
    } else if (enemy->men > 0 && enemy->holds != NONE) {
        const Feature *site = feature_of(battle->game, enemy->holds);
        bool has_gun = enemy_has_gun(battle, index);
        counter->at = play_has_map(battle->play) ? post_in(site) : counter->at;
        counter->miniature.armament = has_gun ? ARMAMENT_MACHINE_GUN : ARMAMENT_RIFLE;
        view_mark(view, counter, "holds %s", site->name);
        MARK_IF(view, counter, has_gun, "machine gun");
    } else if (enemy->men > 0 && popup_is_on_guard(battle, index)) {
        view_mark(view, counter, "on guard");
    }
}

static void view_site(const Battle *battle, View *view, int index) {
    const SitePlan *plan = &battle->plan->objectives.at[index];
    Counter *counter = view_objective(view, plan->site);
    const char *held = word_prisoners(battle, view, HELD, index);
    MARK_IF(view, counter, *held, "holds %s", held);
    if (popup_awaits_demolition(battle, index)) {
        view_mark(view, counter, "%d points to demolish, work %d of %d", plan->demolish.points,
                  battle->objectives[index].work, plan->demolish.cycles);
    } else if (plan->demolish.points > 0) {
        view_mark(view, counter, "demolished");
    }
    MARK_IF(view, counter, popup_is_guarded(battle, index), "guarded");
    counter->out = !*held && !popup_awaits_demolition(battle, index);
}

void popup_view(const Play *play, View *view) {
    Battle battle = battle_of(play);
    view_turn(view, play, "Cycle");
    view_status(view, "Turn", "%d (time %d of %d)", battle.clock->turn, battle.clock->elapsed,
                battle.rules->turn.length);
    view_status(view, "Points", "%d of %d", play->state->points[RAIDERS],
                battle.plan->victory.points);
    const char *saved = word_prisoners(&battle, view, SAVED, NONE);
    if (*saved) {
        view_status(view, "Saved", "%s", saved);
    }
    for (int i = 0; i < battle.setting->squads; i++) {
        view_squad(&battle, view, i);
    }
    for (int i = 0; i < battle.plan->objectives.count; i++) {
        view_site(&battle, view, i);
    }
    for (int marker = battle.setting->first_marker; marker < battle.game->pieces.count; marker++) {
        if (popup_load(&battle, marker, NONE) > 0) {
            Counter *counter = view_piece(view, play, marker, "objective");
            counter->miniature.kind = MINIATURE_PRISONERS;
            view_mark(view, counter, "%s", word_prisoners(&battle, view, LEFT, marker));
        }
    }
    for (int i = 0; i < battle.setting->enemies; i++) {
        view_enemy(&battle, view, i);
    }
    view_objectives(view, play);
}
