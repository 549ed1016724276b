package aiprof.validators.rules.senses;

import aiprof.model.field.FloatValue;
import aiprof.model.field.MeasureUnit;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.VisionConstants;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.names.HumanUnitConverter;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;
import java.util.stream.Stream;

/** Checks that the four vision angles increase in order, so that their cosines decrease. */
public final class VisionAngleOrder extends ProfileRule<CharacterClass> {
    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        VisionConstants vision = character.ai().vision();
        List<FloatValue> cosines = Stream.of(
                        vision.centralRange(), vision.centralMax(), vision.peripheralRange(), vision.peripheralMax())
                .filter(cosine -> Math.abs(cosine.orNaN()) <= 1)
                .toList();
        for (int index = 1; index < cosines.size(); index++) {
            FloatValue inner = cosines.get(index - 1);
            FloatValue outer = cosines.get(index);
            if (outer.isAbove(inner)) {
                collector
                        .warning(
                                outer,
                                "%s %s is an angle of %s, which is narrower than the %s of %s. One zone of sight vanishes or overrides another.",
                                outer.tag(),
                                outer,
                                angle(outer),
                                angle(inner),
                                inner.tag())
                        .alsoAt(inner, "this should be the narrower angle")
                        .help(
                                "These are cosines, so they must fall: CentralRange, CentralMax, PeripheralRange, PeripheralMax.");
                return;
            }
        }
    }

    private static String angle(FloatValue cosine) {
        return HumanUnitConverter.describe(MeasureUnit.COSINE, cosine.orNaN()).orElse("");
    }
}
