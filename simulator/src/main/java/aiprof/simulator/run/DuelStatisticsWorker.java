package aiprof.simulator.run;

import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.PartnerActionScores;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.TechniqueWeightTable;

/** Runs duels on one thread, and collects the statistics for the duel report. */
public final class DuelStatisticsWorker implements DuelWorker, FightListener {
    private final FighterTally[] fighters;
    private final DuelOutcomeTally duelOutcomeTally = new DuelOutcomeTally();
    private final Fight fight;

    public DuelStatisticsWorker(Matchup matchup) {
        fight = matchup.newFight(this);
        fighters = matchup.members().stream()
                .map(member -> new FighterTally(member.fighter()))
                .toArray(FighterTally[]::new);
    }

    /** Adds the other's counts to this one's, and returns this one. */
    public DuelStatisticsWorker absorb(DuelStatisticsWorker other) {
        duelOutcomeTally.addAll(other.duelOutcomeTally);
        for (int i = 0; i < fighters.length; i++) {
            fighters[i].addAll(other.fighters[i]);
        }
        return this;
    }

    public DuelOutcomeTally duelOutcomeTally() {
        return duelOutcomeTally;
    }

    public FighterTally fighter(int index) {
        return fighters[index];
    }

    public Body body(int index) {
        return fight.body(index);
    }

    @Override
    public double score(long duel) {
        DuelOutcome outcome = fight.run(duel);
        duelOutcomeTally.add(duel, outcome, fight);
        for (int i = 0; i < fighters.length; i++) {
            Body body = fight.body(i);
            if (body.isAlive() && outcome == (body.side() == 0 ? DuelOutcome.A_WINS : DuelOutcome.B_WINS)) {
                fighters[i].healthAfterWins += body.healthAndShields().health();
            }
        }
        return DuelWorker.pointsOf(outcome);
    }

    @Override
    public void damaged(int frame, int victim, int attacker, DamageSource source, int damage) {
        if (fight.body(attacker).side() != fight.body(victim).side()) {
            fighters[attacker].damageDealt[source.ordinal()] += damage;
        }
    }

    @Override
    public void shieldAbsorbed(int frame, int victim, int attacker, int damage) {
        fighters[victim].shieldAbsorbed += damage;
    }

    @Override
    public void reeled(int frame, int fighter, BodyActivity activity) {
        if (activity == BodyActivity.FALLING || activity == BodyActivity.THROWN) {
            fighters[fighter].knockdowns++;
        }
    }

    @Override
    public void techniqueChosen(int frame, int fighter, int technique, TechniqueWeightTable table) {
        if (technique != NO_TECHNIQUE) {
            TechniqueTally[] techniques = fighters[fighter].techniques;
            int band = TechniqueTally.bandOf(table.distance());
            techniques[technique].chosen++;
            for (int each = table.first(); each < table.end(); each++) {
                techniques[each].weighed(band, table.weight(each), table.zeroReason(each));
            }
        }
    }

    @Override
    public void foundNoTechnique(int frame, int fighter, TechniqueWeightTable table) {
        for (int each = table.first(); each < table.end(); each++) {
            ZeroWeightReason reason = table.zeroReason(each);
            if (reason != null) {
                fighters[fighter].techniques[each].idled(reason);
            }
        }
    }

    @Override
    public void techniquePerformed(int frame, int fighter, int technique) {
        if (technique != NO_TECHNIQUE) {
            fighters[fighter].techniques[technique].performed++;
        }
    }

    @Override
    public void techniqueAborted(int frame, int fighter, int technique, TechniqueAbortReason reason) {
        if (technique != NO_TECHNIQUE) {
            fighters[fighter].techniques[technique].aborted(reason);
        }
    }

    @Override
    public void techniqueLanded(int frame, int fighter, int technique) {
        if (technique != NO_TECHNIQUE) {
            fighters[fighter].techniques[technique].landed++;
        }
    }

    @Override
    public void techniqueDealt(int frame, int fighter, int technique, int damage) {
        if (technique != NO_TECHNIQUE) {
            fighters[fighter].techniques[technique].damage += damage;
        }
    }

    @Override
    public void blowLanded(int frame, int attacker, int victim) {
        fighters[victim].blowsTaken++;
    }

    @Override
    public void blowBlocked(int frame, int attacker, int victim) {
        fighters[victim].blocks++;
    }

    @Override
    public void dodged(int frame, int fighter, int attacker) {
        fighters[fighter].evades++;
    }

    @Override
    public void did(int frame, int fighter, AiEventType event, int other) {
        if (event == AiEventType.DODGED_GUNFIRE) {
            fighters[fighter].gunfireDodges++;
        }
    }

    @Override
    public void decided(int frame, int fighter, PartnerActionScores decision) {
        for (int action = 0; action < decision.weighed(); action++) {
            fighters[fighter].actions[action].count(decision, action);
        }
    }

    @Override
    public void shotHit(int frame, FiredShot shot, int victim) {
        fighters[shot.shooter].aim.hit(shot);
    }

    @Override
    public boolean wantsShotsMeasured() {
        return true;
    }

    @Override
    public void shotMeasured(int frame, FiredShot shot) {
        fighters[shot.shooter].aim.measured(shot);
    }
}
