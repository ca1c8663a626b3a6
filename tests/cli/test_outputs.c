// An output file is whole or not there, and never takes the place of an input.
#include "cli/command.h"
#include "files/folder.h"
#include "files/shipped.h"
#include "support/program.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define ENDLESS "--games 1000000000 --threads 1"

static Arena arena;

static int drafts_beside(const char *path) {
    FileEntries entries = path_list_files(path_beside(path, "", &arena), &arena);
    int drafts = 0;
    EACH (entry, entries) {
        drafts += strstr(entry->name, ".part") != NULL;
    }
    return drafts;
}

static void expect_kept(const char *input, const char *command) {
    const char *before = contents_of(input, NULL);
    const char *symbolic = scratch_path("symbolic.txt");
    const char *hard = scratch_path("hard.txt");
    assert_int_equal(symlink(path_name(input), symbolic) + link(input, hard), 0);
    const char *dotted =
        path_beside(input, arena_format(&arena, ".//%s", path_name(input)), &arena);
    const char *spellings[] = {input, dotted, symbolic, hard};
    for (int i = 0; i < 2 * COUNT_OF(spellings); i++) {
        Ran ran = run("%s --games 2 --%s %s", command, i % 2 ? "csv" : "report", spellings[i / 2]);
        assert_int_equal(ran.status, 2);
        assert_contains(ran.errors, "already reads that file");
        assert_string_equal(contents_of(input, NULL), before);
    }
}

TEST(an_input_is_never_written_however_it_is_spelled) {
    const char *scenario =
        scratch_file("mine.txt", shipped_file(shipped_scenarios, "jungle-drill")->text);
    expect_kept(scenario, arena_format(&arena, "simulate %s", scenario));
    const char *house = scratch_file("house.txt", "rules.fire.base: 35\n");
    expect_kept(house, arena_format(&arena, "simulate prison-raid --house %s", house));
}

TEST(nor_is_another_scenario_a_save_or_another_output) {
    const char *save = scratch_path("game.db");
    run("play prison-raid --save %s", save);
    assert_contains(run("simulate prison-raid --csv %s", save).errors, "a save or a scenario");
    assert_contains(run("simulate prison-raid --csv %s", scratch_file("other.yml", "")).errors,
                    "a save or a scenario");
    const char *path = scratch_path("twice");
    Ran ran =
        run("simulate prison-raid --csv %s --save %s", path, path_beside(path, "./twice", &arena));
    assert_contains(ran.errors, "already writes that file");
    assert_int_equal(path_kind(path), PATH_MISSING);
    assert_int_equal(drafts_beside(path), 0);
}

TEST(a_bad_path_is_refused_before_the_games_and_spoils_no_other_output) {
    const char *old = scratch_file("old.csv", "old");
    const char *loop = scratch_path("loop");
    assert_int_equal(symlink("loop", loop), 0);
    const char *paths[] = {scratch_path("no/such.html"), path_beside(old, ".", &arena), loop,
                           "\"\"", path_beside(old, arena_format(&arena, "%0300d", 0), &arena)};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Ran ran = run("simulate prison-raid " ENDLESS " --csv %s --report %s", old, paths[i]);
        assert_contains(ran.errors, "cannot be written");
        assert_string_equal(contents_of(old, NULL), "old");
    }
    assert_int_equal(drafts_beside(old), 0);
}

static pid_t start(const char *line, rlim_t room) {
    Strings words = {0};
    words_split(&arena, line, &words);
    const char *said = scratch_path("said");
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGINT, SIG_DFL);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
        bool is_quiet = freopen(said, "a", stdout) && freopen(said, "a", stderr);
        _exit(is_quiet ? run_program(words.count, (char **)words.at) : 99);
    }
    return child;
}

static int status_of(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

TEST(ctrl_c_or_a_full_disk_leaves_the_old_file_whole) {
    const char *old = scratch_file("old.csv", "old");
    const char *line = arena_format(&arena, "sandtable simulate prison-raid --csv %s", old);
    pid_t child = start(arena_format(&arena, "%s " ENDLESS, line), RLIM_INFINITY);
    while (drafts_beside(old) == 0 && waitpid(child, NULL, WNOHANG) == 0) {
        nanosleep(&(struct timespec){0, 1000000}, NULL);
    }
    kill(child, SIGINT);
    assert_int_equal(status_of(child), -SIGINT);
    assert_int_equal(status_of(start(arena_format(&arena, "%s --games 100", line), 1000)), 1);
    assert_string_equal(contents_of(old, NULL), "old");
    assert_int_equal(drafts_beside(old), 0);
}

static int permissions_of(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return (int)(status.st_mode & 0777);
}

TEST(links_and_permissions_are_kept) {
    const char *real = scratch_path("real.csv");
    const char *symbolic = scratch_path("symbolic.csv");
    assert_int_equal(symlink("real.csv", symbolic), 0);
    umask(022);
    run("simulate prison-raid --games 1 --csv %s", symbolic);
    assert_int_equal(permissions_of(real), 0644);
    chmod(real, 0660);
    run("simulate prison-raid --games 2 --csv %s", symbolic);
    assert_contains(contents_of(real, NULL), "\n2,");
    assert_int_equal(permissions_of(real), 0660);
    assert_int_equal(path_own_kind(symbolic), PATH_OTHER);
}

TEST(standard_output_and_pipes_are_written_as_they_are) {
    const char *out = run("simulate prison-raid --games 2 --csv /dev/stdout").out;
    assert_contains(out, "\n2,");
    assert_contains(out, "The games are in /dev/stdout");

    int ends[2];
    char bytes[1000] = "";
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(run("simulate prison-raid --games 2 --csv /dev/fd/%d", ends[1]).status, 0);
    close(ends[1]);
    assert_true(read(ends[0], bytes, sizeof bytes - 1) > 0);
    assert_contains(bytes, "\n2,");
    close(ends[0]);
}

TEST(a_new_file_does_not_replace_one_that_appears_meanwhile) {
    Faults faults = {0};
    Output *output = output_open(scratch_path("raced"), OUTPUT_NEW, &faults);
    output_write(output, "mine", 4);
    const char *path = scratch_file("raced", "theirs");
    assert_false(output_close(output, &faults));
    assert_string_equal(contents_of(path, NULL), "theirs");
    faults_free(&faults);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_is_never_written_however_it_is_spelled),
        cmocka_unit_test(nor_is_another_scenario_a_save_or_another_output),
        cmocka_unit_test(a_bad_path_is_refused_before_the_games_and_spoils_no_other_output),
        cmocka_unit_test(ctrl_c_or_a_full_disk_leaves_the_old_file_whole),
        cmocka_unit_test(links_and_permissions_are_kept),
        cmocka_unit_test(standard_output_and_pipes_are_written_as_they_are),
        cmocka_unit_test(a_new_file_does_not_replace_one_that_appears_meanwhile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
