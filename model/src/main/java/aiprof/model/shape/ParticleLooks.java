package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.tree.Element;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks the tags in the sections of a particle that the AI does not read, but that OniSplit can still reject. */
final class ParticleLooks {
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

    private ParticleLooks() {}

    static void check(Element section, Field field, ShapeCheck shape, Complaints complaints) {
        List<String> settings = SETTINGS.get(field.tag());
        if (settings == null) {
            return;
        }
        EmptyElements.forbidSelfClosing(section, complaints);
        for (Element element : shape.childrenOf(section)) {
            if (ParticleCheck.SWITCHES.contains(element.name())) {
                shape.node(
                        element, Field.scalar(element.name(), ScalarType.SWITCH).build());
            } else if (!settings.contains(element.name())) {
                complaints.add(unknown(element, field, settings));
            }
        }
    }

    private static Problem unknown(Element element, Field section, List<String> settings) {
        List<String> nearest = Spelling.allNearest(
                element.name(),
                Stream.concat(settings.stream(), ParticleCheck.SWITCHES.stream())
                        .toList());
        return nearest.size() == 1
                ? Tags.rejected(element, nearest.get(0))
                : Problem.of(
                        ProblemKind.UNEXPECTED_ELEMENT,
                        element.place().tag(),
                        "<" + element.name() + "> does not belong in <" + section.tag() + ">." + Problem.REJECTED,
                        "Delete it, or write the tag that an export has.");
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
