package aiprof.cli.command.author;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import aiprof.simulator.world.AiEventType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Arenas and sparring partners, through the commands that serve every profile. */
class OwnFilesTest {
    private static final String ACTIONS = "<Actions><Action><Do>Wait</Do></Action></Actions>";

    @TempDir
    Path folder;

    @Test
    void setAddsFieldsAndGroupsInTheFilesOwnLayout() throws IOException {
        String start = "<Partner>\r\n\t<Version>1</Version>\r\n\t<Senses>\r\n\t\t<Memory>9</Memory>\r\n";
        Path file = Files.writeString(
                folder.resolve("rookie.xml"),
                start + "\t</Senses>\r\n\t<Sniping />\r\n\t" + ACTIONS + "\r\n</Partner>");
        Run run = Run.of(
                "set", file, "Hearing=2", "Lead=5", "AimError=1", "Steadiness=2", "Score=0.5", "Description=a<b");
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(Files.readString(file))
                .isEqualTo(
                        start
                                + "\t\t<Hearing>2</Hearing>\r\n\t</Senses>\r\n\t<Sniping><Steadiness>2</Steadiness></Sniping>\r\n\t"
                                + ACTIONS.replace("</Do>", "</Do><Score>0.5</Score>")
                                + "\r\n\t<Description>a&lt;b</Description>\r\n\t<Shooting>\r\n\t\t<AimError>1</AimError>\r\n\t\t<Lead>5</Lead>\r\n\t</Shooting>\r\n</Partner>");
    }

    @Test
    void setAddsAnAttribute() {
        Run.of("new", "arena", "yard", "--in", folder);
        assertThat(Run.of("set", folder.resolve("yard.xml"), "Gun[2]/Weapon=default")
                        .err())
                .isEmpty();
        assertThat(folder.resolve("yard.xml")).content().contains("<Gun At=\"140 30\" Weapon=\"default\" />");
    }

    @Test
    void showListsAndDescribesThem() {
        Run.of("new", "arena", "yard", "--in", folder);
        Run.of("new", "partner", "rookie", "--in", folder);
        assertThat(Run.of("show", "--in", folder).out())
                .containsPattern("ARENA +yard")
                .containsPattern("PARTNER +rookie");
        assertThat(Run.of("show", "player:rookie", "--in", folder).out())
                .contains("-1 for Distance below 30", "Senses/Hearing");
        assertThat(Run.of("show", "player:veteran", "--in", folder, "--format", "xml")
                        .out())
                .contains("<AimError>1.3</AimError>");
        assertThat(Run.of("show", "rooftop", "--in", folder).out()).contains("Drop[1]/From");
    }

    @Test
    void aPartnerNamedWithoutItsPrefixGetsTheRightSpelling() {
        assertThat(Run.of(
                                "duel",
                                "default",
                                "Veteran",
                                "--in",
                                TestData.level0("ONCCdock_guard.xml").getParent())
                        .err())
                .contains("player:veteran");
    }

    @Test
    void aReplayGoesOnUntilTheWinnerHasLootedAndReturned() {
        String replay = Run.of("duel", "player:bandit", "player:villager", "--replay", "1", "--in", folder)
                .out();
        assertThat(replay)
                .containsSubsequence(
                        "A wins.", "Afterwards", "loots: purse", "loots: bread", AiEventType.RETURNED.phrase());
    }
}
