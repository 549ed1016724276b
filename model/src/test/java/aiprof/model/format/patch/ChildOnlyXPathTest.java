package aiprof.model.format.patch;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.SourceElement;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.w3c.dom.Node;

class ChildOnlyXPathTest {
    private static final SourceRange LINE = SourceRange.startOf(SourceFile.ofText("patch", ""));
    private static final List<String> TAGS = List.of("A", "B");
    private static final List<String> TEXTS = List.of("1", "01", "1.0", "-0", "2", "x", "", "1e0", "+1");
    private static final List<String> CONDITIONS =
            List.of("", "", "", "[1]", "[2]", "[A=1]", "[B=0]", "[A='1']", "[B='']", "[A/B=1]", "[B/B='x']");

    /** Brackets around a path send it to the JDK's engine. */
    @Property(tries = 40, seed = "17")
    void selectsWhatTheJdkSelectsWhileTheDocumentChanges(@ForAll long seed) throws PatchDirectiveException {
        Random random = new Random(seed);
        var document = new PatchableDocument(
                elements("<Oni>" + element(random, 3) + element(random, 3) + "</Oni>"), false, new PatchBudget());
        for (int edit = 0; edit < 25; edit++) {
            String path = "/Oni" + step(random) + (random.nextBoolean() ? step(random) : "");
            assertThat(ChildOnlyXPath.parse(path)).isPresent();
            assertThat(document.select(XPathSelector.of(path)))
                    .as(path)
                    .isEqualTo(document.select(XPathSelector.of("(" + path + ")")));

            List<Node> all = document.select(XPathSelector.of("/Oni/*//*"));
            List<Node> one = all.isEmpty() ? all : List.of(pick(random, all));
            switch (random.nextInt(3)) {
                case 0 -> document.add(one, elements(element(random, 1)), LINE);
                case 1 -> document.remove(one, LINE);
                default ->
                    document.change(one, new PatchCommandOperation.ReplaceAll(pick(random, TEXTS), List.of()), LINE);
            }
        }
    }

    private static String step(Random random) {
        return "/" + pick(random, TAGS) + pick(random, CONDITIONS);
    }

    private static String element(Random random, int depth) {
        StringBuilder content = new StringBuilder();
        for (int child = depth == 0 ? 0 : random.nextInt(4); child > 0; child--) {
            content.append(element(random, depth - 1));
        }
        String tag = pick(random, TAGS);
        return "<" + tag + ">" + (content.isEmpty() ? pick(random, TEXTS) : content) + "</" + tag + ">";
    }

    private static List<SourceElement> elements(String xml) {
        return XmlReader.read(SourceFile.ofText("test", xml), tag -> true).roots();
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
