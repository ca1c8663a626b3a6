// Nothing is lost to a kill, a full disk or a folder that cannot be written.
#include "cli/command.h"
#include "files/folder.h"
#include "support/program.h"

#include <pthread.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { KILLS_EACH = 42, LONGEST_WAIT_NS = 12000000, NOBODY = 65534 };

static Arena arena;

// `play --json`, in a process of its own.
typedef struct Child {
    pid_t id;
    FILE *in, *out;
    json_t *view; // the last that it printed, or NULL
    const char *errors;
} Child;

static bool read_view(Child *child) {
    char *line = NULL;
    size_t room = 0;
    json_t *view = getline(&line, &room, child->out) > 0 ? json_loads(line, 0, NULL) : NULL;
    free(line);
    if (!json_object_get(view, "step")) {
        json_decref(view);
        return false;
    }
    json_decref(child->view);
    child->view = view;
    return true;
}

static Child start(const char *subject, const char *save, void (*hamper)(void)) {
    int to[2];
    int from[2];
    assert_int_equal(pipe(to) + pipe(from), 0);
    Child child = {.errors = scratch_file("errors", "")};
    bool is_new = access(save, F_OK) != 0;
    char *words[] = {"sandtable",
                     "play",
                     (char *)(is_new ? subject : save),
                     "--json",
                     "--save",
                     (char *)save,
                     "--seed",
                     "1",
                     "--player",
                     is_new ? (char *)scripted_opponent(subject) : NULL};
    fflush(NULL);
    child.id = fork();
    if (child.id == 0) {
        bool is_ready = dup2(to[0], STDIN_FILENO) >= 0 && dup2(from[1], STDOUT_FILENO) >= 0 &&
                        freopen(child.errors, "w", stderr);
        close(to[1]);
        if (hamper) {
            hamper();
        }
        int status = is_ready ? run_program(is_new ? COUNT_OF(words) : 4, words) : 99;
        fflush(NULL);
        _exit(status);
    }
    close(to[0]);
    close(from[1]);
    child.in = fdopen(to[1], "w");
    child.out = fdopen(from[0], "r");
    read_view(&child);
    return child;
}

// A campaign is mostly advanced, and its battles are played here.
static void send_something(const Child *child, Random *random) {
    const json_t *actions = json_object_get(child->view, "actions");
    const char *command = NULL;
    for (size_t i = 0,
                lot = (size_t)random_below(random, max_int(1, (int)json_array_size(actions)));
         i < json_array_size(actions); i++) {
        const char *offered =
            json_string_value(json_object_get(json_array_get(actions, i), "command"));
        command = i == lot && !command ? offered : command;
        command =
            strcmp(offered, "play sangin") == 0 || (strcmp(offered, "advance") == 0 && lot % 3 > 0)
                ? offered
                : command;
    }
    fprintf(child->in, "%s\n",
            !command || strcmp(command, "report") == 0 ? ""
            : random_below(random, 25) == 0            ? "auto"
                                                       : command);
    fflush(child->in);
}

// Returns its exit status. Whatever it printed to the last counts as acknowledged.
static int finish(Child *child) {
    int status = 0;
    fclose(child->in);
    while (read_view(child)) {
    }
    fclose(child->out);
    waitpid(child->id, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

// `day_step` is the campaign's own step, as last seen. Returns whether the game is over.
static bool expect_all_there(Child *child, const char *save, int *day_step) {
    Faults faults = {0};
    Umpire *umpire = umpire_resume(save, false, &faults);
    if (!umpire) {
        fail_msg("the save does not open: %s", faults.list.at[0].message);
        return true;
    }
    int step = (int)json_integer_value(json_object_get(child->view, "step"));
    bool was_in_battle = umpire->journal.game->book.set->engagement &&
                         !json_object_get(json_object_get(child->view, "status"), "Day");
    *day_step = was_in_battle ? *day_step : step;
    const State *state = umpire->journal.state;
    assert_true(state->step >= *day_step);
    if (was_in_battle && state->step == *day_step) {
        assert_true(umpire->battle && umpire->battle->journal.state->step >= step);
    }
    bool over = state->over;
    umpire_free(umpire);
    faults_free(&faults);
    json_decref(child->view);
    return over;
}

TEST(a_kill_at_any_moment_leaves_every_acknowledged_step) {
    const char *scenarios[] = {"prison-raid", "sangin-drill", "jungle-drill", "vietnam-drill",
                               "district"};
    Random random = {1, FOR_PLAYER};
    signal(SIGPIPE, SIG_IGN);
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        const char *save = scratch_path("killed.sandtable");
        int day_step = 0;
        for (int kills = 0; kills < KILLS_EACH; kills++) {
            Child child = start(scenarios[i], save, NULL);
            assert_non_null(child.view);
            for (int commands = random_below(&random, 3); commands > 0; commands--) {
                send_something(&child, &random);
                read_view(&child);
            }
            send_something(&child, &random);
            nanosleep(&(struct timespec){0, random_below(&random, LONGEST_WAIT_NS)}, NULL);
            kill(child.id, SIGKILL);
            finish(&child);
            if (expect_all_there(&child, save, &day_step) || kills == KILLS_EACH - 1) {
                assert_int_equal(run("verify %s", save).status, 0);
                save = scratch_path("killed.sandtable");
                day_step = 0;
            }
        }
    }
}

static const char *awaited;

static void *kill_when_it_appears(void *unused) {
    while (access(awaited, F_OK) != 0) {
    }
    kill(getpid(), SIGKILL);
    return unused;
}

static void die_as_the_save_appears(void) {
    pthread_t watcher;
    pthread_create(&watcher, NULL, kill_when_it_appears, NULL);
}

TEST(a_new_save_is_whole_from_the_moment_that_it_has_a_name) {
    for (int i = 0; i < 5; i++) {
        awaited = scratch_path("new.sandtable");
        Child child = start("village-search", awaited, die_as_the_save_appears);
        siginfo_t ending;
        waitid(P_PID, (id_t)child.id, &ending, WEXITED | WNOWAIT);
        assert_int_equal(finish(&child), -1);
        json_decref(child.view);
        assert_int_equal(run("show %s", awaited).status, 0);
    }
}

TEST(games_that_start_together_each_get_a_save) {
    enum { GAMES = 8 };
    Faults faults = {0};
    const char *data = scratch_path("together");
    const char *folder = folder_make(arena_format(&arena, "%s/sandtable", data), &arena, &faults);
    // This process is a slow rival, which has picked its name when the others start.
    Lock lock = lock_folder(folder);
    const char *name = folder_fresh_name(folder, "jungle-drill", SAVE_SUFFIX, &arena);
    fflush(NULL);
    for (int i = 0; i < GAMES; i++) {
        if (fork() == 0) {
            lock_release(lock);
            setenv("XDG_DATA_HOME", data, 1);
            bool is_quiet = freopen("/dev/null", "r", stdin) && freopen("/dev/null", "w", stdout);
            char *words[] = {"sandtable", "play", "jungle-drill", "--player", "Tavesh=scripted"};
            _exit(is_quiet ? run_program(COUNT_OF(words), words) : 99);
        }
    }
    nanosleep(&(struct timespec){0, 500000000}, NULL);
    assert_true(
        file_write_as(arena_format(&arena, "%s%s", folder, name), OUTPUT_NEW, "", 0, &faults));
    lock_release(lock);
    for (int status = 0; wait(&status) > 0;) {
        assert_int_equal(status, 0);
    }
    assert_int_equal(folder_list(folder, SAVE_SUFFIX, &arena).count, GAMES + 1);
}

TEST(a_journal_left_by_a_deleted_save_does_not_spoil_the_next_of_that_name) {
    const char *save = scratch_path("again.sandtable");
    run("play village-search --player Local=scripted --seed 1 --save %s", save);
    sqlite3 *database;
    sqlite3_open(save, &database);
    sqlite3_exec(database, "BEGIN; DELETE FROM state; DELETE FROM setting", NULL, NULL, NULL);
    sqlite3_db_cacheflush(database);
    size_t size;
    const char *journal = contents_of(arena_format(&arena, "%s-journal", save), &size);
    sqlite3_close(database);
    unlink(save);
    scratch_bytes("again.sandtable-journal", journal, size);
    assert_int_equal(
        run("play jungle-drill --player Tavesh=scripted --seed 1 --save %s", save).status, 0);
    assert_contains(run("show %s", save).out, "Tavesh");
}

static rlim_t room_on_disk;

static void fill_the_disk(void) {
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){room_on_disk, room_on_disk});
}

TEST(a_full_disk_is_reported_and_the_game_goes_on_when_there_is_room) {
    const char *save = scratch_path("full.sandtable");
    room_on_disk = 8192;
    Child child = start("jungle-drill", save, fill_the_disk);
    assert_int_equal(finish(&child), 1);
    assert_contains(contents_of(child.errors, NULL), "cannot be written");
    assert_int_not_equal(access(save, F_OK), 0);

    size_t size;
    run("play jungle-drill --player Tavesh=scripted --seed 1 --save %s", save);
    contents_of(save, &size);
    room_on_disk = size + 8192;
    child = start("", save, fill_the_disk);
    fputs("auto game\n", child.in);
    assert_int_equal(finish(&child), 1);
    assert_contains(contents_of(child.errors, NULL), "cannot save the game");
    assert_false(expect_all_there(&child, save, &(int){0}));
    assert_contains(run("play %s", save).out, "The game is over");
    assert_int_equal(run("verify %s", save).status, 0);
}

// Permissions do not bind the superuser.
static void be_ordinary(void) {
    if (geteuid() == 0 && setuid(NOBODY) != 0) {
        _exit(99);
    }
}

TEST(a_folder_that_cannot_be_written_is_reported_and_harms_nothing) {
    char folder[] = "/tmp/sandtable-XXXXXX";
    assert_non_null(mkdtemp(folder));
    const char *save = arena_format(&arena, "%s/old.sandtable", folder);
    run("play prison-raid --seed 1 --save %s", save);
    size_t size;
    const char *before = contents_of(save, &size);
    chmod(save, 0666);
    chmod(folder, 0555);

    Child child =
        start("prison-raid", arena_format(&arena, "%s/new.sandtable", folder), be_ordinary);
    assert_int_equal(finish(&child), 1);
    assert_contains(contents_of(child.errors, NULL), "its folder cannot be written");
    child = start("", save, be_ordinary);
    fputs("auto\n", child.in);
    assert_int_equal(finish(&child), 1);
    json_decref(child.view);
    assert_contains(contents_of(child.errors, NULL), "cannot save the game");
    assert_memory_equal(contents_of(save, NULL), before, size);
    chmod(folder, 0700);
    assert_int_equal(unlink(save) + rmdir(folder), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_moment_leaves_every_acknowledged_step),
        cmocka_unit_test(a_new_save_is_whole_from_the_moment_that_it_has_a_name),
        cmocka_unit_test(games_that_start_together_each_get_a_save),
        cmocka_unit_test(a_journal_left_by_a_deleted_save_does_not_spoil_the_next_of_that_name),
        cmocka_unit_test(a_full_disk_is_reported_and_the_game_goes_on_when_there_is_room),
        cmocka_unit_test(a_folder_that_cannot_be_written_is_reported_and_harms_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
