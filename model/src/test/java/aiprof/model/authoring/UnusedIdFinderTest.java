package aiprof.model.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.ProfileKind;
import aiprof.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnusedIdFinderTest {
    @Test
    void skipsTheIdsOfAPatchThatCannotBeApplied(@TempDir Path mod) throws IOException {
        Files.writeString(mod.resolve("BINACJBOCombat.oni-patch"), """
                @ADD_INSIDE_NODES ElementName "Objects"
                <xml>
                <CMBT Id = '9000'><OSD><CombatId> 100</CombatId></OSD></CMBT>
                <!-- <CMBT Id="9001"><OSD><CombatId>101</CombatId></OSD></CMBT> -->
                </xml>
                """);
        var finder = new UnusedIdFinder(Workspace.load(List.of(mod), List.of()), mod);

        assertThat(finder.number(ProfileKind.CMBT)).isEqualTo(101);
        assertThat(finder.objectId()).isEqualTo(9001);
    }
}
