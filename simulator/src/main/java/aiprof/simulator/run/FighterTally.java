package aiprof.simulator.run;

import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.run.result.AimStatistics;
import aiprof.simulator.run.result.DefenceTotals;
import aiprof.simulator.run.result.PartnerActionStatistics;
import aiprof.simulator.run.result.TechniqueStatistics;
import aiprof.simulator.run.stats.OrderIndependentSums;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.world.DamageSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The counters for one fighter. */
public final class FighterTally {
    final TechniqueTally[] techniques;
    final PartnerActionTally[] actions;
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
                .map(PartnerActionTally::new)
                .toArray(PartnerActionTally[]::new);
    }

    void addAll(FighterTally other) {
        for (int i = 0; i < techniques.length; i++) {
            techniques[i].addAll(other.techniques[i]);
        }
        for (int i = 0; i < actions.length; i++) {
            actions[i].addAll(other.actions[i]);
        }
        aim.addAll(other.aim);
        OrderIndependentSums.addAll(damageDealt, other.damageDealt);
        blowsTaken += other.blowsTaken;
        blocks += other.blocks;
        evades += other.evades;
        gunfireDodges += other.gunfireDodges;
        knockdowns += other.knockdowns;
        shieldAbsorbed += other.shieldAbsorbed;
        healthAfterWins += other.healthAfterWins;
    }

    public List<TechniqueStatistics> techniques() {
        List<TechniqueStatistics> results = new ArrayList<>();
        for (TechniqueBranch branch : TechniqueBranch.values()) {
            for (Technique technique :
                    fighter.melee().map(melee -> melee.techniques(branch)).orElse(List.of())) {
                results.add(techniques[results.size()].result(technique, branch));
            }
        }
        return List.copyOf(results);
    }

    public List<PartnerActionStatistics> actions() {
        return Arrays.stream(actions)
                .map(action -> action.result(actions[0].decisions()))
                .toList();
    }

    public Optional<AimStatistics> aim() {
        return aim.ifFired();
    }

    public Map<DamageSource, Long> damageDealt() {
        return CounterMapConverter.ranked(DamageSource.values(), damageDealt);
    }

    public DefenceTotals defence() {
        return new DefenceTotals(blowsTaken, blocks, evades, gunfireDodges, knockdowns, shieldAbsorbed);
    }

    public double meanHealthAfter(long wins) {
        return OrderIndependentSums.mean((double) healthAfterWins, wins);
    }
}
