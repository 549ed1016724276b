package aiprof.model.describe;

import static aiprof.model.describe.Phrases.both;
import static aiprof.model.describe.Phrases.in;
import static aiprof.model.describe.Phrases.orNone;
import static aiprof.model.describe.Phrases.plain;

import aiprof.model.field.Unit;
import aiprof.model.game.WeaponFlag;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.weapon.Damage;
import aiprof.model.weapon.Firing;
import aiprof.model.weapon.Reach;
import aiprof.model.workspace.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Describes a weapon, as the AI uses it. */
final class WeaponDescription {
    private WeaponDescription() {}

    static List<Section> of(Weapon weapon, Scope scope) {
        List<Section> sections = new ArrayList<>();
        sections.add(Section.facts("Weapon")
                .row("Clip", plain(weapon.maxShots()))
                .row("Flags", orNone(weapon.flags()))
                .row(
                        "Recoil",
                        Phrases.human(weapon.recoil().base()) + " a shot, up to "
                                + Phrases.human(weapon.recoil().max())));
        int modes = Math.min(weapon.firingModes().size(), weapon.flags().has(WeaponFlag.SecondaryFire) ? 2 : 1);
        for (int mode = 0; mode < modes; mode++) {
            Section section = use(weapon.firingModes().get(mode), mode == 0 ? "Primary fire" : "Secondary fire");
            Firing.of(weapon, mode, scope).ifPresent(firing -> addShot(firing, section));
            sections.add(section);
        }
        return sections;
    }

    /** The distances at which the AI really fires. */
    static String distances(FiringMode mode) {
        Reach reach = new Reach(mode);
        String nearest = mode.minShootingDistance().is(0)
                ? "point-blank"
                : in(Unit.DISTANCE, reach.nearest()) + " (" + Phrases.number(reach.nearest())
                        + ", half of MinShootingDistance)";
        return "from " + nearest
                + (Double.isInfinite(reach.farthest())
                        ? ", with no limit"
                        : " to " + in(Unit.DISTANCE, reach.farthest()) + " (" + Phrases.number(reach.farthest()) + ")");
    }

    private static Section use(FiringMode mode, String title) {
        return Section.facts(title)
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

    private static void addShot(Firing firing, Section section) {
        section.row("Shot delay", both(firing.attachment().shotDelay()));
        firing.shot().ifPresent(shot -> {
            section.row(
                    "Projectile",
                    shot.projectile().name() + " at "
                            + in(Unit.SPEED, shot.speed().mean())
                            + shot.whySpeedVaries().map(why -> ", but " + why).orElse(""));
            section.row(
                    "Damage",
                    shot.projectile().effects().stream()
                            .flatMap(effect -> effect.damages().stream())
                            .map(WeaponDescription::damage)
                            .distinct()
                            .collect(Collectors.joining("; ")));
        });
        if (!firing.missing().isEmpty()) {
            section.row("Not supplied", String.join(", ", firing.missing()));
        }
    }

    private static String damage(Damage damage) {
        Damage.Blast blast = damage.blast();
        String points = (damage.points().isFixed() ? "" : "about ")
                + Phrases.number(damage.points().mean());
        return points + (blast == null ? " on a hit" : " in a blast of " + in(Unit.DISTANCE, blast.radius()));
    }
}
