package aiprof.simulator.tally;

import aiprof.model.moves.ZeroReason;
import aiprof.simulator.batch.Station;
import aiprof.simulator.core.AbortReason;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.DamageSource;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.Outcome;
import aiprof.simulator.core.WeightTable;
import aiprof.simulator.events.Decision;
import aiprof.simulator.events.Deed;
import aiprof.simulator.events.Shot;
import aiprof.simulator.setup.Matchup;

/** Runs duels on one thread, and collects the statistics for the duel report. */
public final class DuelTally implements Station, FightListener {
    private final FighterTally[] fighters;
    private final Endings endings = new Endings();
    private final Fight fight;

    public DuelTally(Matchup matchup) {
        fight = matchup.newFight(this);
        fighters = matchup.members().stream()
                .map(member -> new FighterTally(member.fighter()))
                .toArray(FighterTally[]::new);
    }

    /** Adds the other's counts to this one's, and returns this one. */
    public DuelTally absorb(DuelTally other) {
        endings.addAll(other.endings);
        for (int i = 0; i < fighters.length; i++) {
            fighters[i].addAll(other.fighters[i]);
        }
        return this;
    }

    public Endings endings() {
        return endings;
    }

    public FighterTally fighter(int index) {
        return fighters[index];
    }

    public Body body(int index) {
        return fight.body(index);
    }

    @Override
    public double score(long duel) {
        Outcome outcome = fight.run(duel);
        endings.add(duel, outcome, fight);
        for (int i = 0; i < fighters.length; i++) {
            Body body = fight.body(i);
            if (body.isAlive() && outcome == (body.side() == 0 ? Outcome.A_WINS : Outcome.B_WINS)) {
                fighters[i].healthAfterWins += body.vitals().health();
            }
        }
        return Station.pointsOf(outcome);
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
    public void reeled(int frame, int fighter, Activity activity) {
        if (activity == Activity.FALLING || activity == Activity.THROWN) {
            fighters[fighter].knockdowns++;
        }
    }

    @Override
    public void techniqueChosen(int frame, int fighter, int technique, WeightTable table) {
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
    public void foundNoTechnique(int frame, int fighter, WeightTable table) {
        for (int each = table.first(); each < table.end(); each++) {
            ZeroReason reason = table.zeroReason(each);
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
    public void techniqueAborted(int frame, int fighter, int technique, AbortReason reason) {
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
    public void did(int frame, int fighter, Deed deed, int other) {
        if (deed == Deed.DODGED_GUNFIRE) {
            fighters[fighter].gunfireDodges++;
        }
    }

    @Override
    public void decided(int frame, int fighter, Decision decision) {
        for (int action = 0; action < decision.weighed(); action++) {
            fighters[fighter].actions[action].count(decision, action);
        }
    }

    @Override
    public void shotHit(int frame, Shot shot, int victim) {
        fighters[shot.shooter].aim.hit(shot);
    }

    @Override
    public void shotMeasured(int frame, Shot shot) {
        fighters[shot.shooter].aim.measured(shot);
    }
}
