package aiprof.model.authoring.describe;

import static aiprof.model.authoring.describe.DescriptionValueFormatter.both;
import static aiprof.model.authoring.describe.DescriptionValueFormatter.human;
import static aiprof.model.authoring.describe.DescriptionValueFormatter.orNone;
import static aiprof.model.authoring.describe.DescriptionValueFormatter.plain;
import static aiprof.model.authoring.describe.DescriptionValueFormatter.span;

import aiprof.model.field.FloatValue;
import aiprof.model.field.IntValue;
import aiprof.model.profile.character.AiConstants;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.TargetingConstants;
import aiprof.model.profile.character.VisionConstants;
import aiprof.model.profile.character.WeaponSkill;
import aiprof.model.profile.game.AiFlag;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Describes a character class. */
final class ClassDescription {
    private static final double DEGREES_A_SECOND = 216;

    private ClassDescription() {}

    static List<DescriptionSection> of(CharacterClass character) {
        AiConstants ai = character.ai();
        DescriptionSection body = DescriptionSection.facts("Body")
                .row("Health", plain(character.health()))
                .row("Animations", orNone(character.animations()))
                .row("Variant", orNone(character.variant()))
                .row(
                        "Turns",
                        DescriptionValueFormatter.number(ai.rotationSpeed().orNaN() * DEGREES_A_SECOND) + "° a second")
                .row("Lies dazed", span(ai.dazedMinFrames(), ai.dazedMaxFrames()));
        if (character.cantTouchThis().isSet()) {
            body.row("CantTouchThis", "resists knockdowns, and cannot be thrown");
        }
        return List.of(body, senses(ai), gunfire(ai), skills(ai.weaponSkills()));
    }

    private static DescriptionSection senses(AiConstants ai) {
        VisionConstants vision = ai.vision();
        return DescriptionSection.facts("Senses")
                .row("Recognises", field(vision.centralDistance(), vision.centralRange(), vision.centralMax()))
                .row("Notices", field(vision.peripheralDistance(), vision.peripheralRange(), vision.peripheralMax()))
                .row("Up and down", human(vision.verticalRange()) + " each way")
                .row(
                        "Hears",
                        ai.earshotRadius().is(1)
                                ? "as far as normal"
                                : plain(ai.earshotRadius()) + " times as far as normal")
                .row(
                        "Remembers",
                        "a contact as definite for " + human(ai.hostileThreatDefiniteTimer()) + ", strong for "
                                + human(ai.hostileThreatStrongTimer()) + " and weak for "
                                + human(ai.hostileThreatWeakTimer()))
                .row(
                        "Calms down",
                        "from High " + after(ai.friendlyThreatDefiniteTimer()) + ", from Medium "
                                + after(ai.friendlyThreatStrongTimer()) + ", from Low "
                                + after(ai.friendlyThreatWeakTimer()));
    }

    private static DescriptionSection gunfire(AiConstants ai) {
        TargetingConstants targeting = ai.targeting();
        return DescriptionSection.facts("Gunfights")
                .row(
                        "Leads a target",
                        DescriptionValueFormatter.number(
                                        targeting.predictAmount().orNaN() * 100)
                                + "% of the way, in full after about " + human(targeting.predictTrendFrames())
                                + " on one course")
                .row("Dodges gunfire", dodging(ai))
                .row("Goes for a gun", plain(ai.goForGunChance()) + "% of the time");
    }

    private static String dodging(AiConstants ai) {
        if (!ai.flags().has(AiFlag.EnableMeleeFireDodge)) {
            return ai.flags().isKnown() ? "never" : DescriptionValueFormatter.UNKNOWN;
        }
        String manner = ai.flags().has(AiFlag.ShootDodge) ? "and keeps firing" : "while it is not firing";
        return "after " + human(ai.dodgeReactFrames()) + ", "
                + (ai.flags().has(AiFlag.RunAwayDodge) ? "and stops firing to do it" : manner);
    }

    /** Equal skills share a row. */
    private static DescriptionSection skills(List<WeaponSkill> skills) {
        Map<List<String>, List<String>> indices = new LinkedHashMap<>();
        for (WeaponSkill skill : skills) {
            List<String> cells = List.of(
                    human(skill.shotGroupError()),
                    plain(skill.shotGroupDecay()),
                    plain(skill.shootingInaccuracyMultiplier()),
                    plain(skill.recoilCompensation()),
                    span(skill.minShotDelay(), skill.maxShotDelay()));
            indices.computeIfAbsent(cells, unused -> new ArrayList<>())
                    .add(Integer.toString(skill.node().index()));
        }
        DescriptionSection table = DescriptionSection.table(
                "Weapon skills", "Error at 10 m", "Carried over", "Cone", "Recoil held", "Pause", "SkillIndex");
        indices.forEach((cells, same) -> table.row(
                Stream.concat(cells.stream(), Stream.of(String.join(" ", same))).toArray(String[]::new)));
        return table;
    }

    private static String field(FloatValue distance, FloatValue full, FloatValue edge) {
        return "out to " + both(distance) + " within " + human(full) + " of straight ahead, fading to nothing at "
                + human(edge);
    }

    private static String after(IntValue timer) {
        return timer.is(0) ? "never" : "after " + human(timer);
    }
}
