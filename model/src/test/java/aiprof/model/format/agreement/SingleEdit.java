package aiprof.model.format.agreement;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.SourceElement;
import aiprof.model.format.shape.ProfileExtractor;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.Resource;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.input.InputFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One change to one element of a sample file.
 *
 * @param seed the file, under {@code testdata}
 * @param element the path from the root, with each step's position among the siblings of its name
 */
record SingleEdit(String seed, String element, Operation operation, String argument) {
    enum Operation {
        SET_TEXT,
        /** The argument is {@code NAME=VALUE}. */
        SET_ATTRIBUTE,
        DROP_ATTRIBUTE,
        RENAME,
        DELETE,
        DUPLICATE,
        SWAP_WITH_NEXT,
        MAKE_SELF_CLOSING,
        MAKE_EMPTY,
        INSERT_FIRST,
        INSERT_LAST
    }

    private static final Map<String, XmlDocument> SEEDS = new ConcurrentHashMap<>();

    static XmlDocument read(String seed) {
        return SEEDS.computeIfAbsent(
                seed,
                path -> XmlReader.read(
                        SourceFile.ofText(
                                path, TestData.read(TestData.ROOT.resolve(path)).replace("\uFEFF", "")),
                        tag -> true));
    }

    static Resource resource(String seed) {
        return ProfileExtractor.read(InputFile.inMemory(seed, "").baseName(), read(seed));
    }

    /** Reads the first four cells of a row of recorded cases. */
    static SingleEdit of(String[] row) {
        return new SingleEdit(row[0], row[1], Operation.valueOf(row[2]), row[3].translateEscapes());
    }

    String fileName() {
        return seed.substring(seed.lastIndexOf('/') + 1);
    }

    String resourceName() {
        return fileName().substring(0, fileName().length() - ".xml".length());
    }

    /** The edited file. */
    String text() {
        List<SourceElement> siblings = List.of();
        SourceElement found = read(seed).roots().get(0);
        for (String step : element.split("/")) {
            String[] nameAndPosition = step.split("[\\[\\]]");
            siblings = found.children();
            found = siblings.stream()
                    .filter(child -> child.name().equals(nameAndPosition[0]))
                    .toList()
                    .get(nameAndPosition.length == 1 ? 0 : Integer.parseInt(nameAndPosition[1]) - 1);
        }
        SourceRange own = found.elementPosition().extent();
        SourceRange next = siblings.get(Math.min(siblings.indexOf(found) + 1, siblings.size() - 1))
                .elementPosition()
                .extent();
        return TextEdit.apply(
                own.file().text(),
                operation == Operation.SWAP_WITH_NEXT && !next.equals(own)
                        ? List.of(TextEdit.replace(own, next.text()), TextEdit.replace(next, own.text()))
                        : List.of(TextEdit.replace(own, rewritten(found))));
    }

    private String rewritten(SourceElement found) {
        ElementPosition.Written place = (ElementPosition.Written) found.elementPosition();
        String content = place.file().text().substring(place.contentStart(), place.contentEnd());
        @Nullable String kept = place.isSelfClosing() ? null : content;
        Map<String, String> attributes = new LinkedHashMap<>();
        found.attributes()
                .forEach(attribute ->
                        attributes.put(attribute.name(), attribute.valueOrigin().text()));
        if (operation == Operation.SET_ATTRIBUTE) {
            attributes.put(argument.split("=", 2)[0], argument.split("=", 2)[1]);
        } else if (operation == Operation.DROP_ATTRIBUTE) {
            attributes.remove(argument);
        }
        return switch (operation) {
            case SET_TEXT -> markup(found.name(), attributes, argument);
            case SET_ATTRIBUTE, DROP_ATTRIBUTE, SWAP_WITH_NEXT -> markup(found.name(), attributes, kept);
            case RENAME -> markup(argument, attributes, kept);
            case DELETE -> "";
            case DUPLICATE -> place.extent().text().repeat(2);
            case MAKE_SELF_CLOSING -> markup(found.name(), attributes, null);
            case MAKE_EMPTY -> markup(found.name(), attributes, "");
            case INSERT_FIRST -> markup(found.name(), attributes, argument + content);
            case INSERT_LAST -> markup(found.name(), attributes, content + argument);
        };
    }

    private static String markup(String tag, Map<String, String> attributes, @Nullable String content) {
        StringBuilder text = new StringBuilder("<" + tag);
        attributes.forEach((name, value) -> text.append(" " + name + "=\"" + value + "\""));
        return text + (content == null ? " />" : ">" + content + "</" + tag + ">");
    }

    @Override
    public String toString() {
        return String.join("\t", seed, element, operation.name(), ExternalTool.cell(argument));
    }
}
