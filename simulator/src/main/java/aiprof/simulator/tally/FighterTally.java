package aiprof.simulator.tally;

import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.Technique;
import aiprof.simulator.core.DamageSource;
import aiprof.simulator.result.ActionResult;
import aiprof.simulator.result.Aim;
import aiprof.simulator.result.Defence;
import aiprof.simulator.result.TechniqueResult;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.stats.Sums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The counters for one fighter. */
public final class FighterTally {
    final TechniqueTally[] techniques;
    final ActionTally[] actions;
    final AimTally aim = new AimTally();
    final long[] damageDealt = new long[DamageSource.values().length];
    long blowsTaken;
    long blocks;
    long evades;
    long gunfireDodges;
    long knockdowns;
    long shieldAbsorbed;
    long healthAfterWins;

    private final Fighter fighter;

    FighterTally(Fighter fighter) {
        this.fighter = fighter;
        techniques = new TechniqueTally
                [fighter.melee().map(melee -> melee.techniques().size()).orElse(0)];
        Arrays.setAll(techniques, unused -> new TechniqueTally());
        actions = fighter.partner().stream()
                .flatMap(partner -> partner.actions().stream())
                .map(ActionTally::new)
                .toArray(ActionTally[]::new);
    }

    void addAll(FighterTally other) {
        for (int i = 0; i < techniques.length; i++) {
            techniques[i].addAll(other.techniques[i]);
        }
        for (int i = 0; i < actions.length; i++) {
            actions[i].addAll(other.actions[i]);
        }
        aim.addAll(other.aim);
        Sums.addAll(damageDealt, other.damageDealt);
        blowsTaken += other.blowsTaken;
        blocks += other.blocks;
        evades += other.evades;
        gunfireDodges += other.gunfireDodges;
        knockdowns += other.knockdowns;
        shieldAbsorbed += other.shieldAbsorbed;
        healthAfterWins += other.healthAfterWins;
    }

    public List<TechniqueResult> techniques() {
        List<TechniqueResult> results = new ArrayList<>();
        for (Branch branch : Branch.values()) {
            for (Technique technique :
                    fighter.melee().map(melee -> melee.techniques(branch)).orElse(List.of())) {
                results.add(techniques[results.size()].result(technique, branch));
            }
        }
        return List.copyOf(results);
    }

    public List<ActionResult> actions() {
        return Arrays.stream(actions)
                .map(action -> action.result(actions[0].decisions()))
                .toList();
    }

    public Optional<Aim> aim() {
        return aim.ifFired();
    }

    public Map<DamageSource, Long> damageDealt() {
        return Counts.ranked(DamageSource.values(), damageDealt);
    }

    public Defence defence() {
        return new Defence(blowsTaken, blocks, evades, gunfireDodges, knockdowns, shieldAbsorbed);
    }

    public double meanHealthAfter(long wins) {
        return Sums.mean((double) healthAfterWins, wins);
    }
}
