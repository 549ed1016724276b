package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AttackBlockTraits;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.RetailAttackDamage;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.ManeuverType;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.StandInAttack;
import aiprof.simulator.world.assumption.StandInAttack.Figure;
import aiprof.simulator.world.assumption.UsedAssumptions;
import java.util.Optional;

/** Decides what stands in for an attack whose animation was not supplied. */
final class StandInAttackChooser {
    private StandInAttackChooser() {}

    static StandInAttack of(MeleeMoveMetadata move) {
        if (move.type() == ManeuverType.BarabasWave) {
            return StandInAttack.HEAVY_KICK;
        }
        return switch ((AttackType) move.type()) {
            case P -> StandInAttack.PUNCH;
            case PP -> StandInAttack.SECOND_PUNCH;
            case K -> StandInAttack.KICK;
            case KK -> StandInAttack.SECOND_KICK;
            case PK, KP -> StandInAttack.MIXED_PAIR;
            case PD, KD -> StandInAttack.LOW_ATTACK;
            case R_SLIDE -> StandInAttack.SLIDE;
            case CS_P, HP, HPF -> StandInAttack.HEAVY_PUNCH;
            case CS_K, HK, HKF -> StandInAttack.HEAVY_KICK;
            default -> byStance(move);
        };
    }

    private static StandInAttack byStance(MeleeMoveMetadata move) {
        if (!move.mustFollow().isEmpty()) {
            return isKick(move) ? StandInAttack.LATE_KICK : StandInAttack.LATE_PUNCH;
        }
        if (move.before() == Stance.CROUCH || move.before() == Stance.PRONE) {
            return StandInAttack.LOW_ATTACK;
        }
        if (move.after().isJumping()) {
            return StandInAttack.JUMPING_ATTACK;
        }
        return move.after().isRunning() ? StandInAttack.RUNNING_ATTACK : StandInAttack.LUNGE;
    }

    /** The blow, with its retail damage where the animation set is a retail one. */
    static BlowEffect impact(MeleeMoveMetadata move, Optional<RetailAttackDamage> retail, UsedAssumptions assumptions) {
        StandInAttack attack = of(move);
        boolean low = attack == StandInAttack.LOW_ATTACK || attack == StandInAttack.SLIDE;
        boolean heavy = attack == StandInAttack.HEAVY_PUNCH || attack == StandInAttack.HEAVY_KICK;
        boolean light = attack.compareTo(StandInAttack.MIXED_PAIR) <= 0;
        boolean knocksDown =
                switch (attack) {
                    case LOW_ATTACK, JUMPING_ATTACK -> isKick(move);
                    default -> !light && attack != StandInAttack.LUNGE;
                };
        int blockStun = assumptions.getWhole(attack, Figure.BLOCK_STUN);
        int blockStagger = assumptions.getWhole(attack, Figure.BLOCK_STAGGER);
        return new BlowEffect(
                retail.isPresent() ? retail.get().hitPoints() : assumptions.getWhole(attack, Figure.DAMAGE),
                assumptions.get(knocksDown ? Assumption.KNOCKDOWN_KNOCKBACK : Assumption.KNOCKBACK),
                new AttackBlockTraits(
                        !low && !heavy && !light,
                        low,
                        retail.isPresent() && retail.get().unblockable(),
                        blockStagger > 0,
                        blockStun >= AttackBlockTraits.BLOCK_STUN_FRAMES),
                heavy,
                assumptions.getWhole(attack, Figure.HIT_STUN),
                blockStun,
                blockStagger,
                knocksDown ? AnimationType.KnockdownBody : AnimationType.HitBody,
                false);
    }

    private static boolean isKick(MeleeMoveMetadata move) {
        String name = move.type().name();
        return name.lastIndexOf('K') > name.lastIndexOf('P');
    }
}
