package aiprof.simulator.moves;

import aiprof.model.game.AnimationType;
import aiprof.model.game.AttackType;
import aiprof.model.game.ManeuverType;
import aiprof.model.moves.AttackTraits;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.RetailDamage;
import aiprof.model.moves.Stance;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Premises;
import aiprof.simulator.assumed.StandIn;
import aiprof.simulator.assumed.StandIn.Figure;
import java.util.Optional;

/** Decides what stands in for an attack whose animation was not supplied. */
final class StandIns {
    private StandIns() {}

    static StandIn of(MoveSpec move) {
        if (move.type() == ManeuverType.BarabasWave) {
            return StandIn.HEAVY_KICK;
        }
        return switch ((AttackType) move.type()) {
            case P -> StandIn.PUNCH;
            case PP -> StandIn.SECOND_PUNCH;
            case K -> StandIn.KICK;
            case KK -> StandIn.SECOND_KICK;
            case PK, KP -> StandIn.MIXED_PAIR;
            case PD, KD -> StandIn.LOW_ATTACK;
            case R_SLIDE -> StandIn.SLIDE;
            case CS_P, HP, HPF -> StandIn.HEAVY_PUNCH;
            case CS_K, HK, HKF -> StandIn.HEAVY_KICK;
            default -> byStance(move);
        };
    }

    private static StandIn byStance(MoveSpec move) {
        if (!move.mustFollow().isEmpty()) {
            return isKick(move) ? StandIn.LATE_KICK : StandIn.LATE_PUNCH;
        }
        if (move.before() == Stance.CROUCH || move.before() == Stance.PRONE) {
            return StandIn.LOW_ATTACK;
        }
        if (move.after().isJumping()) {
            return StandIn.JUMPING_ATTACK;
        }
        return move.after().isRunning() ? StandIn.RUNNING_ATTACK : StandIn.LUNGE;
    }

    /** The blow, with its retail damage where the animation set is a retail one. */
    static Impact impact(MoveSpec move, Optional<RetailDamage> retail, Premises premises) {
        StandIn attack = of(move);
        boolean low = attack == StandIn.LOW_ATTACK || attack == StandIn.SLIDE;
        boolean heavy = attack == StandIn.HEAVY_PUNCH || attack == StandIn.HEAVY_KICK;
        boolean light = attack.compareTo(StandIn.MIXED_PAIR) <= 0;
        boolean knocksDown =
                switch (attack) {
                    case LOW_ATTACK, JUMPING_ATTACK -> isKick(move);
                    default -> !light && attack != StandIn.LUNGE;
                };
        int blockStun = premises.getWhole(attack, Figure.BLOCK_STUN);
        int blockStagger = premises.getWhole(attack, Figure.BLOCK_STAGGER);
        return new Impact(
                retail.isPresent() ? retail.get().hitPoints() : premises.getWhole(attack, Figure.DAMAGE),
                premises.get(knocksDown ? Assumption.KNOCKDOWN_KNOCKBACK : Assumption.KNOCKBACK),
                new AttackTraits(
                        !low && !heavy && !light,
                        low,
                        retail.isPresent() && retail.get().unblockable(),
                        blockStagger > 0,
                        blockStun >= AttackTraits.BLOCK_STUN_FRAMES),
                heavy,
                premises.getWhole(attack, Figure.HIT_STUN),
                blockStun,
                blockStagger,
                knocksDown ? AnimationType.KnockdownBody : AnimationType.HitBody);
    }

    private static boolean isKick(MoveSpec move) {
        String name = move.type().name();
        return name.lastIndexOf('K') > name.lastIndexOf('P');
    }
}
