package aiprof.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.report.AnsiColours;
import aiprof.cli.report.findings.TextFindingsReport;
import aiprof.model.source.UsageException;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.validators.runner.Validator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** A reader of users' input. Whatever it is given, it may only report or refuse: any other exception is a find. */
enum Target {
    ONI(Samples.under(TestData.GAME.resolve("oni"), "(?!TRAM).*|TRAM.*(comb_p|throw_fw_k)\\.oni")),
    LEVEL(Samples.under(TestData.GAME.resolve("dat"), ".*\\.dat")
            .and(Samples.under(TestData.GAME.resolve("dat-sep"), ".*\\.dat"))),
    XML(Samples.under(TestData.GAME_XML, ".*(guard|plasma|plasma_p01|Combat|HVCOMcomb_p|heavy_animations)\\.xml")
            .and(Samples.under(TestData.MODS, "BINACJBO.*\\.xml"))
            .and(Samples.under(TestData.REPOSITORY.resolve("model/src/main/resources"), "(warehouse|bandit)\\.xml"))),
    OBJECTS_XML(Samples.under(TestData.LEVEL, ".*\\.xml")),
    OBJECTS_BINARY(Samples.under(TestData.LEVEL, ".*\\.(oni|dat)")),
    PATCH(Samples.under(TestData.MODS, ".*-patch")),
    MOD_INFO(Samples.under(TestData.MODS, "Mod_Info\\.cfg")),
    /** A script among the sample level's objects, so that its names are looked up. */
    SCRIPT(Samples.under(TestData.LEVEL.resolve("bsl"), ".*\\.bsl")) {
        @Override
        List<WorkspaceEntry> base() {
            return Level.BASE;
        }
    },
    FIELD(
            "Health=120",
            "Combat/ShortRange=40",
            "Technique[Jab].Weight=0",
            "AIWeaponSkill[2].MinShotDelay=10",
            "Technique[1]/Moves/Attack/Type=K",
            "LongRange=HoldAndFire") {
        @Override
        void read(byte[] input) {
            refusable(() -> Game.GUARD.with(FieldAssignment.parse(text(input))));
        }
    },
    FIGHTER(
            "guard_pistol",
            "dock_guard,weapon=dk_plasma,melee=10,combat=Dock_Hold",
            "brawler,count=3+player:veteran",
            "ONCCdock_boss,Health=5") {
        @Override
        void read(byte[] input) {
            String text = text(input);
            // Either would send it to read whatever folder the fuzzer happens to spell.
            if (!text.matches("(?s).*[@/].*")) {
                refusable(() -> Game.ROSTER.side(text));
            }
        }
    };

    private final Samples samples;
    private final List<String> lines;

    Target(Samples samples) {
        this.samples = samples;
        this.lines = List.of();
    }

    Target(String... lines) {
        this.samples = new Samples(List.of());
        this.lines = List.of(lines);
    }

    List<byte[]> seeds() throws IOException {
        return Stream.concat(
                        samples.seeds().stream(), lines.stream().map(line -> line.getBytes(StandardCharsets.UTF_8)))
                .toList();
    }

    /** Validates a mod of that one file, and prints the findings, which shows whether their places are sound. */
    void read(byte[] input) {
        Workspace workspace = new Workspace(WorkspaceEntry.of(samples.fileOf(input), false), base());
        TextFindingsReport.print(
                new PrintWriter(new StringWriter()), Validator.check(workspace), new AnsiColours(false));
    }

    List<WorkspaceEntry> base() {
        return Game.BASE;
    }

    private static String text(byte[] input) {
        return new String(input, StandardCharsets.UTF_8);
    }

    private static void refusable(Runnable reading) {
        try {
            reading.run();
        } catch (UsageException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    private static final class Level {
        static final List<WorkspaceEntry> BASE = Workspace.load(
                        List.of(),
                        List.of(TestData.GAME_XML, TestData.LEVEL.resolve("xml"), TestData.LEVEL.resolve("bsl")))
                .baseEntries();
    }

    private static final class Game {
        static final List<WorkspaceEntry> BASE = Workspaces.overGame().baseEntries();
        static final FighterResolver ROSTER = new FighterResolver(Workspaces.game());
        static final Fighter GUARD = ROSTER.fighter("guard_pistol");
    }
}
