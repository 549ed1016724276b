package aiprof.model.describe;

import static aiprof.model.describe.Phrases.plain;

import aiprof.model.field.Unit;
import aiprof.model.game.MoveCategory;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.AttackGeometry;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.TechniqueCheck;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.Dodge;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.workspace.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Describes a melee profile, with the animations of its class where those are supplied. */
final class MeleeDescription {
    private static final String NOTHING = "-";

    private MeleeDescription() {}

    static List<Section> of(MeleeProfile profile, Scope scope) {
        AnimationLibrary library = profile.characterClass()
                .given()
                .flatMap(name -> scope.named(CharacterClass.class, name).found())
                .map(owner -> AnimationLibrary.of(owner, scope))
                .orElse(AnimationLibrary.UNKNOWN);
        Dodge dodge = profile.dodge();
        List<Section> sections = new ArrayList<>();
        sections.add(Section.facts("Profile")
                .row("MeleeId", plain(profile.meleeId()))
                .row(
                        "Measured on",
                        plain(profile.characterClass())
                                + (library.isComplete() ? "" : ", whose animations were not all supplied"))
                .row("Notices", plain(profile.notice()) + "% of attacks")
                .row(
                        "Dodges",
                        plain(dodge.base()) + "% of those, rising to "
                                + Phrases.number(
                                        dodge.base().orNaN() + dodge.extra().orNaN()) + "% at "
                                + plain(dodge.extraDamageThreshold()) + " damage")
                .row(
                        "Blocks",
                        plain(profile.blockSkill().single()) + "% alone, "
                                + plain(profile.blockSkill().group()) + "% in a group of four")
                .row("Odds", "are by base weight; distance, stance and the target's guard shift them in a fight"));
        for (Branch branch : Branch.values()) {
            sections.add(techniques(profile.techniques(branch), branch, library));
        }
        return sections;
    }

    private static Section techniques(List<Technique> techniques, Branch branch, AnimationLibrary library) {
        Section table = branch == Branch.ATTACK
                ? Section.table(branch.tag(), "Technique", "Weight", "Odds", "Cooldown", "Damage", "Reach", "Moves")
                : Section.table(branch.tag(), "Technique", "Weight", "Odds", "Cooldown", "Moves");
        double total = techniques.stream()
                .filter(technique ->
                        TechniqueCheck.of(technique, library).never(branch).isEmpty())
                .mapToDouble(technique -> technique.weight().orNaN())
                .sum();
        for (Technique technique : techniques) {
            TechniqueCheck check = TechniqueCheck.of(technique, library);
            Optional<TechniqueCheck.Never> never = check.never(branch);
            List<String> cells = new ArrayList<>(List.of(
                    plain(technique.name()),
                    plain(technique.weight()),
                    never.isPresent()
                            ? "never"
                            : Phrases.number(Math.rint(100 * technique.weight().orNaN() / total)) + "%",
                    technique.repeatDelay().is(0) ? NOTHING : Phrases.human(technique.repeatDelay())));
            if (branch == Branch.ATTACK) {
                List<MoveSpec> strikes = check.validMoves().stream()
                        .filter(MoveSpec::isAttackOrThrow)
                        .toList();
                cells.add(
                        strikes.isEmpty()
                                ? NOTHING
                                : Phrases.number(strikes.stream()
                                        .mapToDouble(move -> damage(move, library))
                                        .sum()));
                cells.add(strikes.isEmpty() ? NOTHING : Phrases.in(Unit.DISTANCE, reach(strikes.get(0), library)));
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
    private static double damage(MoveSpec move, AnimationLibrary library) {
        if (move.category() == MoveCategory.Throw) {
            return library.findThrow(move, move.victimState())
                    .map(pair -> pair.victim().selfDamage().stream()
                            .mapToDouble(damage -> damage.points().orNaN())
                            .sum())
                    .orElse(Double.NaN);
        }
        return library.find(move).stream()
                .flatMap(animation -> AttackGeometry.damagingBlows(animation).stream())
                .mapToDouble(blow -> blow.hitPoints().orNaN())
                .max()
                .orElse(Double.NaN);
    }

    private static double reach(MoveSpec move, AnimationLibrary library) {
        Optional<Double> reach = move.category() == MoveCategory.Throw
                ? library.findThrow(move, move.victimState())
                        .map(pair -> pair.thrower().throwSource().distance().orNaN())
                : library.find(move).flatMap(AttackGeometry::of).map(AttackGeometry::reach);
        return reach.orElse(Double.NaN);
    }
}
