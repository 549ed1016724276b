package aiprof.model.format.shape;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.EnumVocabulary;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.ParticleDisplayType;
import aiprof.model.profile.game.ParticleFlag1;
import aiprof.model.profile.particle.ParticleEmitter;
import aiprof.model.profile.particle.ParticleListItemTypes;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks particle-specific content: switches, variables, emitters and events. */
final class ParticleShapeCheck {
    private static final int MOST_BYTES = 0xFFFF;

    /** The tag and the length that come before a particle, which its own size leaves out. */
    private static final int ENVELOPE_BYTES = 8;

    private ParticleShapeCheck() {}

    static void check(FieldNode root, ShapeProblemCollector problems) {
        List<String> variables = root.child("Variables").children().stream()
                .map(variable -> variable.child("Name").text())
                .toList();
        root.walk().forEach(node -> {
            if (node.value() instanceof ParticleNumber.Variable variable && !variables.contains(variable.name())) {
                String help = SpellingSuggester.suggestOr(
                        variable.name(), variables, "Write a plain number, or declare the variable in <Variables>.");
                String message = EnglishWords.quote(variable.name())
                        + " is neither a number nor one of this particle's variables.";
                problems.addAbout(
                        node,
                        ReadProblem.of(
                                ReadProblemKind.BAD_NUMBER,
                                node.sourceRange(),
                                message,
                                "OniSplit silently stores it as a variable's name.",
                                help));
            }
        });
        root.child("Emitters").children().forEach(emitter -> checkEmitter(emitter, problems));
        checkSize(root, problems);
        checkDisplayType(root.child("Appearance").child("DisplayType"), problems);
        Map<Field, FieldNode> events = new HashMap<>();
        for (FieldNode event : root.child("Events").children()) {
            FieldNode first = events.putIfAbsent(event.field(), event);
            if (first != null) {
                String message = "This is the second <" + event.field().tag() + "> event.";
                problems.addAbout(
                        event,
                        ReadProblem.of(
                                        contentOf(event).equals(contentOf(first))
                                                ? ReadProblemKind.WORKS_BY_LUCK
                                                : ReadProblemKind.UNEXPECTED_ELEMENT,
                                        event.sourceRange(),
                                        message,
                                        "OniSplit silently ignores it.",
                                        "Move its actions into the first.")
                                .alsoAt(first.sourceRange(), "only this one counts"));
            }
        }
    }

    /** OniSplit takes any switch in Options or Appearance, and some in Properties. Moves each to where exports have it. */
    static SourceElement withSwitchesAtHome(SourceElement particle) {
        List<SourceElement> sections = new ArrayList<>(particle.children());
        for (SourceElement section : particle.children()) {
            for (SourceElement child : section.children()) {
                Optional<Field> home = otherHome(section, child);
                if (home.isPresent()) {
                    move(child, section.name(), home.get(), sections);
                }
            }
        }
        return sections.equals(particle.children()) ? particle : particle.with(sections);
    }

    private static Optional<Field> otherHome(SourceElement section, SourceElement child) {
        boolean taken = section.name().equals("Options")
                || section.name().equals("Appearance")
                || (section.name().equals("Properties")
                        && EnumVocabulary.of(ParticleFlag1.class).named(child.name()) != null);
        Field own = ProfileKind.PAR3.table().child(section.name());
        return !taken || own == null || own.child(child.name()) != null
                ? Optional.empty()
                : ProfileKind.PAR3.table().children().stream()
                        .filter(other -> other.children().stream()
                                .anyMatch(field -> field.type() == ScalarType.SWITCH
                                        && field.tag().equals(child.name())))
                        .findFirst();
    }

    private static void move(SourceElement child, String from, Field home, List<SourceElement> sections) {
        sections.replaceAll(section -> {
            List<SourceElement> children = new ArrayList<>(section.children());
            boolean changed = section.name().equals(from)
                    ? children.remove(child)
                    : section.name().equals(home.tag()) && children.add(child);
            return changed ? section.with(children) : section;
        });
        if (sections.stream().noneMatch(section -> section.name().equals(home.tag()))) {
            List<String> earlier = ProfileKind.PAR3.table().children().stream()
                    .takeWhile(section -> !section.equals(home))
                    .map(Field::tag)
                    .toList();
            int at = (int) sections.stream()
                    .filter(section -> earlier.contains(section.name()))
                    .count();
            sections.add(at, LooseTagGrouper.wrap(home.tag(), List.of(child)));
        }
    }

    private static void checkSize(FieldNode root, ShapeProblemCollector problems) {
        FieldNode events = root.child("Events");
        long actions = events.field().children().stream()
                .flatMap(event -> events.findChild(event.tag()).stream())
                .mapToLong(event -> event.children().size())
                .sum();
        long size = root.field().bytes()
                - ENVELOPE_BYTES
                + actions * ParticleListItemTypes.ACTION_BYTES
                + (long) root.child("Variables").children().size() * ParticleListItemTypes.VARIABLE_BYTES
                + root.child("Emitters").children().stream()
                        .mapToLong(emitter -> emitter.field().bytes())
                        .sum();
        if (size > MOST_BYTES) {
            problems.addAbout(
                    root,
                    ReadProblem.of(
                            ReadProblemKind.ITEM_COUNT,
                            root.elementPosition().tag(),
                            "This particle takes " + size + " bytes, and its file has room for " + MOST_BYTES + ".",
                            ReadProblem.REJECTED,
                            "Move actions, of " + ParticleListItemTypes.ACTION_BYTES
                                    + " bytes each, or emitters into another particle."));
        }
    }

    private static void checkEmitter(FieldNode emitter, ShapeProblemCollector problems) {
        FieldNode link = emitter.child("LinkTo");
        if (!link.text().matches("|this|link|\\s*[-+]?\\d{1,9}\\s*")) {
            reject(link, "Write this, link, the number of an emitter, or nothing.", problems);
        }
        FieldNode chance = emitter.child("Probability");
        if (chance.value() instanceof Float number && (ParticleEmitter.storedProbability(number) & ~0xFFFF) != 0) {
            reject(chance, "Write a number from 0 to 1.", problems);
        }
    }

    /** Only the names of sprites may be in any letter case. */
    private static void checkDisplayType(FieldNode type, ShapeProblemCollector problems) {
        if (type.value() instanceof Long code
                && code >= ParticleDisplayType.Geometry.ordinal()
                && type.elementPosition() instanceof ElementPosition.Written written
                && !textOf(written).equals(type.text())) {
            reject(type, "Write " + type.text() + ", in this letter case and with no spaces.", problems);
        }
    }

    private static void reject(FieldNode value, String help, ShapeProblemCollector problems) {
        String written = value.sourceRange().hasLine() ? value.sourceRange().text() : value.text();
        problems.addAbout(
                value,
                ReadProblem.of(
                        value.value() instanceof Float ? ReadProblemKind.BAD_NUMBER : ReadProblemKind.BAD_NAME,
                        value.sourceRange(),
                        value.field().tag() + " cannot be " + EnglishWords.quote(written) + ".",
                        ReadProblem.REJECTED,
                        help));
    }

    private static List<String> contentOf(FieldNode event) {
        return event.walk().map(node -> node.field().tag() + "=" + node.text()).toList();
    }

    private static String textOf(ElementPosition.Written written) {
        return XmlReader.read(written.extent(), tag -> true).roots().stream()
                .map(SourceElement::text)
                .collect(Collectors.joining());
    }
}
