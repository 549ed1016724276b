package aiprof.model.format.shape;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks the tags in the sections of a particle that the AI does not read, but that OniSplit can still reject. */
final class ParticleAppearanceCheck {
    private static final Map<String, List<String>> SETTINGS = Map.of(
            "Properties",
            List.of(),
            "Appearance",
            words("""
                    DisplayType TexGeom Scale YScale Rotation Alpha XOffset XShorten Tint EdgeFadeMin EdgeFadeMax
                    MaxContrailDistance LensFlareDistance LensFlareFadeInFrames LensFlareFadeOutFrames MaxDecals
                    DecalFadeFrames DecalWrapAngle"""),
            "Attractor",
            words("Target Selector Class MaxDistance MaxAngle AngleSelectMin AngleSelectMax AngleSelectWeight"));

    private ParticleAppearanceCheck() {}

    static void check(SourceElement section, Field field, ShapeCheck shape, ShapeProblems problems) {
        List<String> settings = SETTINGS.get(field.tag());
        if (settings == null) {
            return;
        }
        problems.forbidSelfClosing(section);
        for (SourceElement element : shape.childrenOf(section)) {
            if (ParticleCheck.SWITCHES.contains(element.name())) {
                shape.node(
                        element, Field.scalar(element.name(), ScalarType.SWITCH).build());
            } else if (!settings.contains(element.name())) {
                problems.add(unknown(element, field, settings));
            }
        }
    }

    private static ReadProblem unknown(SourceElement element, Field section, List<String> settings) {
        List<String> nearest = SpellingSuggester.allNearest(
                element.name(),
                Stream.concat(settings.stream(), ParticleCheck.SWITCHES.stream())
                        .toList());
        return nearest.size() == 1
                ? WrongTagMessages.rejected(
                        element, Field.scalar(nearest.get(0), ScalarType.OPAQUE).build())
                : ReadProblem.of(
                        ReadProblemKind.UNEXPECTED_ELEMENT,
                        element.elementPosition().tag(),
                        "<" + element.name() + "> does not belong in <" + section.tag() + ">.",
                        ReadProblem.REJECTED,
                        "Delete it, or write the tag that an export has.");
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
