package aiprof.model.mechanics.weapon;

import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.mechanics.particle.ParticleCompiler;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.mechanics.particle.ReachableParticleClasses;
import aiprof.model.mechanics.particle.RunawayParticleEmitter;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.profile.weapon.WeaponParticle;
import aiprof.model.workspace.ReferenceScope;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The particles that one firing mode sets off.
 *
 * @param attachment the first entry among the weapon's particles that spends the ammunition
 * @param triggered every entry that the mode triggers, in the weapon's order
 * @param chain all that those lead to
 * @param flood an emitter among those that would flood the game
 */
public record FiringModeParticles(
        WeaponParticle attachment,
        List<Attached> triggered,
        ReachableParticleClasses chain,
        Optional<RunawayParticleEmitter> flood) {
    private static final int EVERY_MODE = -1;

    /** An entry among a weapon's particles, with its class. */
    public record Attached(WeaponParticle entry, ParticleSpec particle) {}

    /**
     * Follows a firing mode's particles; empty if no weapon particle uses ammunition in that mode.
     *
     * @param mode 0 for primary fire, 1 for secondary, which a fragment of a weapon may lack
     * @param particles where its particle classes are looked up
     */
    public static Optional<FiringModeParticles> of(WeaponClass weapon, int mode, ReferenceScope particles) {
        return attachment(weapon, mode)
                .filter(attachment -> mode < weapon.firingModes().size())
                .map(attachment -> particles.derived(
                        FiringModeParticles.class,
                        weapon.firingModes().get(mode),
                        scope -> follow(attachment, entries(weapon, mode), scope)));
    }

    private static FiringModeParticles follow(
            WeaponParticle attachment, Stream<WeaponParticle> entries, ReferenceScope scope) {
        var compiler = new ParticleCompiler(scope);
        List<Attached> triggered = entries.map(entry -> new Attached(
                        entry, compiler.compile(entry.particleClass().or(""))))
                .toList();
        List<ParticleSpec> spendersFirst = triggered.stream()
                .sorted(Comparator.comparing(
                        attached -> !attached.entry().usedAmmo().isAbove(0)))
                .map(Attached::particle)
                .toList();
        return new FiringModeParticles(
                attachment,
                triggered,
                ReachableParticleClasses.ofAttached(spendersFirst),
                RunawayParticleEmitter.in(
                        triggered.stream().map(Attached::particle).toList()));
    }

    /** The entry that fires a mode: the first that the mode triggers and that spends ammunition. */
    public static Optional<WeaponParticle> attachment(WeaponClass weapon, int mode) {
        return entries(weapon, mode)
                .filter(entry -> entry.usedAmmo().isAbove(0))
                .findFirst();
    }

    /** The entries in use that a mode triggers. */
    public static Stream<WeaponParticle> entries(WeaponClass weapon, int mode) {
        return weapon.particles().stream()
                .limit(Math.max(0, weapon.particleCount().or(Integer.MAX_VALUE)))
                .filter(entry ->
                        entry.triggeredBy().or(0) == mode || entry.triggeredBy().is(EVERY_MODE));
    }

    /** The emitter of the shot at the target. */
    public Optional<EmitterSpec> shot() {
        return chain.shot();
    }

    /** The particle classes on the way that were not supplied and may exist. */
    public List<String> missing() {
        return chain.missing();
    }
}
