package aiprof.simulator.world.particle;

import aiprof.simulator.world.SimMath;
import java.util.List;

/**
 * A body's resistance to weapon damage.
 *
 * @param resistances by damage type: the share of stun and knockback that it shrugs off
 * @param bossShield the share of damage, stun and knockback that it is spared
 * @param steadfast whether it takes hits without any reaction, as a practice target does
 */
public record WeaponResistance(List<Double> resistances, double bossShield, boolean steadfast) {
    public static final WeaponResistance NONE = new WeaponResistance(List.of(), 0, false);
    public static final WeaponResistance STEADFAST = new WeaponResistance(List.of(), 0, true);

    /** The share of a hit's stun and knockback that gets through the resistance to its type. */
    double shareFelt(int damageType) {
        return damageType >= 0 && damageType < resistances.size()
                ? 1 - SimMath.saturate(resistances.get(damageType))
                : 1;
    }
}
