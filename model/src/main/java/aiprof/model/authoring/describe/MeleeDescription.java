package aiprof.model.authoring.describe;

import static aiprof.model.authoring.describe.DescriptionValueFormatter.plain;

import aiprof.model.field.MeasureUnit;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.AttackGeometry;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.profile.game.MoveCategory;
import aiprof.model.profile.melee.DodgeChance;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.workspace.ReferenceScope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Describes a melee profile, with the animations of its class where those are supplied. */
final class MeleeDescription {
    private static final String NOTHING = "-";

    private MeleeDescription() {}

    static List<DescriptionSection> of(MeleeProfile profile, ReferenceScope scope) {
        AnimationLibrary library = scope.classNamedBy(profile.characterClass())
                .map(owner -> AnimationLibrary.of(owner, scope))
                .orElse(AnimationLibrary.UNKNOWN);
        DodgeChance dodge = profile.dodge();
        List<DescriptionSection> sections = new ArrayList<>();
        sections.add(DescriptionSection.facts("Profile")
                .row("MeleeId", plain(profile.meleeId()))
                .row(
                        "Measured on",
                        plain(profile.characterClass())
                                + (library.isComplete() ? "" : ", whose animations were not all supplied"))
                .row("Notices", plain(profile.notice()) + "% of attacks")
                .row(
                        "Dodges",
                        plain(dodge.base()) + "% of those, rising to "
                                + DescriptionValueFormatter.number(
                                        dodge.base().orNaN() + dodge.extra().orNaN()) + "% at "
                                + plain(dodge.extraDamageThreshold()) + " damage")
                .row(
                        "Blocks",
                        plain(profile.blockSkill().single()) + "% alone, "
                                + plain(profile.blockSkill().group()) + "% in a group of four")
                .row("Odds", "are by base weight; distance, stance and the target's guard shift them in a fight"));
        for (TechniqueBranch branch : TechniqueBranch.values()) {
            sections.add(techniques(profile.techniques(branch), branch, library));
        }
        return sections;
    }

    private static DescriptionSection techniques(
            List<Technique> techniques, TechniqueBranch branch, AnimationLibrary library) {
        DescriptionSection table = branch == TechniqueBranch.ATTACK
                ? DescriptionSection.table(
                        branch.tag(), "Technique", "Weight", "Odds", "Cooldown", "Damage", "Reach", "Moves")
                : DescriptionSection.table(branch.tag(), "Technique", "Weight", "Odds", "Cooldown", "Moves");
        double total = techniques.stream()
                .filter(technique ->
                        TechniqueAnalysis.of(technique, library).never(branch).isEmpty())
                .mapToDouble(technique -> technique.weight().orNaN())
                .sum();
        for (Technique technique : techniques) {
            TechniqueAnalysis check = TechniqueAnalysis.of(technique, library);
            Optional<TechniqueAnalysis.Never> never = check.never(branch);
            List<String> cells = new ArrayList<>(List.of(
                    plain(technique.name()),
                    plain(technique.weight()),
                    never.isPresent()
                            ? "never"
                            : DescriptionValueFormatter.number(
                                            Math.rint(100 * technique.weight().orNaN() / total)) + "%",
                    technique.repeatDelay().is(0)
                            ? NOTHING
                            : DescriptionValueFormatter.human(technique.repeatDelay())));
            if (branch == TechniqueBranch.ATTACK) {
                List<MeleeMoveMetadata> strikes = check.validMoves().stream()
                        .filter(MeleeMoveMetadata::isAttackOrThrow)
                        .toList();
                cells.add(
                        strikes.isEmpty()
                                ? NOTHING
                                : DescriptionValueFormatter.number(strikes.stream()
                                        .mapToDouble(move -> damage(move, library))
                                        .sum()));
                cells.add(
                        strikes.isEmpty()
                                ? NOTHING
                                : DescriptionValueFormatter.in(MeasureUnit.DISTANCE, reach(strikes.get(0), library)));
            }
            String moves =
                    technique.moves().stream().map(move -> plain(move.type())).collect(Collectors.joining(" "));
            cells.add(moves
                    + never.map(why -> " (" + why.reason().meaning() + ")").orElse(""));
            table.row(cells.toArray(String[]::new));
        }
        return table;
    }

    /** An animation hits a victim once, so its strongest attack counts. NaN if it was not supplied. */
    static double damage(MeleeMoveMetadata move, AnimationLibrary library) {
        if (move.category() == MoveCategory.Throw) {
            return library.findThrow(move, move.victimState())
                    .map(pair -> pair.victim().selfDamage().stream()
                            .mapToDouble(damage -> damage.points().orNaN())
                            .sum())
                    .orElse(Double.NaN);
        }
        return library.find(move).stream()
                .flatMap(animation -> AttackGeometry.damagingBlows(animation).stream())
                .mapToDouble(attack -> attack.hitPoints().orNaN())
                .max()
                .orElse(Double.NaN);
    }

    static double reach(MeleeMoveMetadata move, AnimationLibrary library) {
        Optional<Double> reach = move.category() == MoveCategory.Throw
                ? library.findThrow(move, move.victimState())
                        .map(pair -> pair.thrower().throwSource().distance().orNaN())
                : library.find(move).flatMap(AttackGeometry::of).map(AttackGeometry::reach);
        return reach.orElse(Double.NaN);
    }
}
