package aiprof.model.format.xml;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.source.SourceFile;
import aiprof.model.testing.Workspaces;
import org.junit.jupiter.api.Test;

class XmlFormatterTest {
    @Test
    void exportsStayAsTheyAre() {
        assertThat(Workspaces.game().resources())
                .isNotEmpty()
                .allSatisfy(resource -> assertThat(XmlFormatter.format(resource))
                        .isEqualTo(resource.file().text()));
    }

    @Test
    void aFileOnOneLineBecomesTheExportAgain() {
        assertThat(Workspaces.game().resources()).allSatisfy(resource -> {
            String squeezed = resource.file().text().replaceAll("\n *", "").replace(" />", "/>");
            assertThat(format(squeezed)).isEqualTo(resource.file().text());
        });
    }

    @Test
    void keepsCommentsLineEndsAndTheSpaceInStrings() {
        String typed =
                "<!-- top -->\r\n<Oni><ONCV id='0'>\r\n\t<!-- why -->\r\n<ParentVariant> ONCVa </ParentVariant>   <!-- here -->\r\n<CharacterClass> a&amp;b</CharacterClass><CharacterClassHard/></ONCV></Oni>\r\n";
        assertThat(format(typed)).isEqualTo("""
                <?xml version="1.0" encoding="utf-8"?>
                <!-- top -->
                <Oni>
                    <ONCV id="0">
                        <!-- why -->
                        <ParentVariant>ONCVa</ParentVariant> <!-- here -->
                        <CharacterClass> a&amp;b</CharacterClass>
                        <CharacterClassHard></CharacterClassHard>
                    </ONCV>
                </Oni>""".replace("\n", "\r\n"));
    }

    private static String format(String xml) {
        return XmlFormatter.format(ProfileExtractor.read(
                "x", XmlReader.read(SourceFile.ofText("x.xml", xml), ProfileExtractor::isOniTag)));
    }
}
