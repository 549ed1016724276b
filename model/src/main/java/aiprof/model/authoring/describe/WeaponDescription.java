package aiprof.model.authoring.describe;

import static aiprof.model.authoring.describe.DescriptionValueFormatter.both;
import static aiprof.model.authoring.describe.DescriptionValueFormatter.in;
import static aiprof.model.authoring.describe.DescriptionValueFormatter.orNone;
import static aiprof.model.authoring.describe.DescriptionValueFormatter.plain;

import aiprof.model.field.MeasureUnit;
import aiprof.model.mechanics.particle.DamageAction;
import aiprof.model.mechanics.weapon.FiringDistances;
import aiprof.model.mechanics.weapon.FiringModeParticles;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.ReferenceScope;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Describes a weapon, as the AI uses it. */
final class WeaponDescription {
    private WeaponDescription() {}

    static List<DescriptionSection> of(WeaponClass weapon, ReferenceScope scope) {
        List<DescriptionSection> sections = new ArrayList<>();
        sections.add(DescriptionSection.facts("Weapon")
                .row("Clip", plain(weapon.maxShots()))
                .row("Flags", orNone(weapon.flags()))
                .row(
                        "Recoil",
                        DescriptionValueFormatter.human(weapon.recoil().base()) + " a shot, up to "
                                + DescriptionValueFormatter.human(
                                        weapon.recoil().max())));
        int modes = Math.min(weapon.firingModes().size(), weapon.flags().has(WeaponFlag.SecondaryFire) ? 2 : 1);
        for (int mode = 0; mode < modes; mode++) {
            DescriptionSection section =
                    use(weapon.firingModes().get(mode), mode == 0 ? "Primary fire" : "Secondary fire");
            FiringModeParticles.of(weapon, mode, scope)
                    .ifPresent(triggerPullEffects -> addShot(triggerPullEffects, section));
            sections.add(section);
        }
        return sections;
    }

    /** The distances at which the AI really fires. */
    static String distances(FiringMode mode) {
        FiringDistances distances = new FiringDistances(mode);
        String nearest = mode.minShootingDistance().is(0)
                ? "point-blank"
                : in(MeasureUnit.DISTANCE, distances.nearest()) + " ("
                        + DescriptionValueFormatter.number(distances.nearest()) + ", half of MinShootingDistance)";
        return "from " + nearest
                + (Double.isInfinite(distances.farthest())
                        ? ", with no limit"
                        : " to " + in(MeasureUnit.DISTANCE, distances.farthest()) + " ("
                                + DescriptionValueFormatter.number(distances.farthest()) + ")");
    }

    private static DescriptionSection use(FiringMode mode, String title) {
        return DescriptionSection.facts(title)
                .row("Fires", distances(mode))
                .row("Leads for", "a shot at " + both(mode.predictionSpeed()))
                .row(
                        "Aims",
                        mode.projectileSpeed().isAbove(0)
                                ? "in an arc, for " + both(mode.projectileSpeed()) + " and gravity "
                                        + plain(mode.projectileGravity())
                                : "straight")
                .row(
                        "Bursts",
                        mode.maxInaccuracyAngle().isAbove(mode.aimRadius())
                                ? "until aim drifts by " + both(mode.maxInaccuracyAngle())
                                : "no")
                .row("Skill index", plain(mode.skillIndex()))
                .row("Heard within", both(mode.aiSoundRadius(), "silent"))
                .row("Dodged within", both(mode.fireSpreadLength(), "never dodged"));
    }

    private static void addShot(FiringModeParticles pull, DescriptionSection section) {
        section.row("Shot delay", both(pull.attachment().shotDelay()));
        if (pull.triggered().size() > 1) {
            section.row(
                    "Attachments",
                    pull.triggered().stream()
                            .map(attached -> attached.particle().name())
                            .collect(Collectors.joining(", ")));
        }
        pull.shot()
                .ifPresent(shot -> section.row(
                        "Projectile",
                        shot.child().name() + " at "
                                + in(MeasureUnit.SPEED, shot.speed().mean())
                                + shot.whySpeedVaries()
                                        .map(why -> ", but " + why)
                                        .orElse("")));
        List<DamageAction> damages = pull.chain().damages();
        if (!damages.isEmpty() || pull.missing().isEmpty()) {
            section.row(
                    "Damage",
                    damages.isEmpty()
                            ? "none"
                            : damages.stream()
                                    .map(WeaponDescription::damage)
                                    .distinct()
                                    .collect(Collectors.joining("; ")));
        }
        pull.flood().ifPresent(flood -> section.row("Floods the game", flood.cause()));
        if (!pull.chain().unplayed().isEmpty()) {
            section.row("Not simulated", String.join(", ", pull.chain().unplayed()));
        }
        if (!pull.chain().absent().isEmpty()) {
            section.row("Does not exist", String.join(", ", pull.chain().absent()));
        }
        if (!pull.missing().isEmpty()) {
            section.row("Not supplied", String.join(", ", pull.missing()));
        }
    }

    private static String damage(DamageAction damage) {
        DamageAction.Blast blast = damage.blast();
        String points = (damage.points().spread() == 0 ? "" : "about ")
                + DescriptionValueFormatter.number(damage.points().mean());
        return points
                + (blast == null
                        ? " on a hit"
                        : " in a blast of "
                                + in(MeasureUnit.DISTANCE, blast.radius().mean()));
    }
}
