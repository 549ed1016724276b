package aiprof.model.mechanics.weapon;

import aiprof.model.profile.game.EmitterFlag;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.profile.particle.ParticleActionOrEmitterMode;
import aiprof.model.profile.particle.ParticleEmitter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Merges a particle's events into one effect. Each event and emitter counts once, so loops terminate. */
final class ParticleEffectBuilder {
    private static final double EVERY_DIRECTION = 180;

    private final ParticleScript script;
    private final Function<String, Optional<ProjectileSpec>> projectiles;
    private final Set<ParticleEventType> visited = EnumSet.noneOf(ParticleEventType.class);
    private final Set<Integer> activated = new HashSet<>();
    private final List<DamageAction> damages = new ArrayList<>();
    private final List<ProjectileEmission> emissions = new ArrayList<>();
    private ParticleEffect.Fate fate = ParticleEffect.Fate.FLIES_ON;
    private double rebound;
    private double fuse;

    ParticleEffectBuilder(ParticleScript script, Function<String, Optional<ProjectileSpec>> projectiles) {
        this.script = script;
        this.projectiles = projectiles;
    }

    ParticleEffectBuilder initialEmitters() {
        for (int index = 0; index < script.emitters().size(); index++) {
            if (script.emitters().get(index).flags().has(EmitterFlag.InitiallyOn)) {
                activate(index);
            }
        }
        return this;
    }

    ParticleEffectBuilder event(ParticleEventType type) {
        if (visited.add(type)) {
            script.actions(type).forEach(this::perform);
        }
        return this;
    }

    ParticleEffectBuilder die() {
        suffer(ParticleEffect.Fate.DIES);
        return event(ParticleEventType.Die);
    }

    ParticleEffect build() {
        return new ParticleEffect(List.copyOf(damages), List.copyOf(emissions), fate, rebound, fuse);
    }

    private void perform(ParticleActionOrEmitterMode action) {
        switch (action.name()) {
            case "DamageChar" -> damages.add(damage(action, null));
            case "DamageBlast" ->
                damages.add(damage(
                        action, new DamageAction.Blast(script.mean(action, "Radius"), whole(action, "FallOff"))));
            case "EmitActivate" -> activate(whole(action, "Emitter"));
            case "EmitParticles" -> emit(whole(action, "Emitter"), whole(action, "Particles"));
            case "ChangeClass" -> {
                emit(whole(action, "Emitter"), 1);
                suffer(ParticleEffect.Fate.DIES);
            }
            case "Explode" -> event(ParticleEventType.Explode);
            case "Die" -> die();
            case "Stop", "StickToWall" -> suffer(ParticleEffect.Fate.STOPS);
            case "Bounce" -> {
                rebound = script.mean(action, "ElasticDirect");
                suffer(ParticleEffect.Fate.BOUNCES);
            }
            case "SetLifetime" -> fuse = script.mean(action, "Time");
            case "FadeOut" -> fuse = script.mean(action, "TimeToDie");
            default -> {
                // The other actions are cosmetic, or affect only the projectile's motion.
            }
        }
    }

    private void suffer(ParticleEffect.Fate next) {
        fate = next.compareTo(fate) > 0 ? next : fate;
    }

    private DamageAction damage(ParticleActionOrEmitterMode action, DamageAction.@Nullable Blast blast) {
        return new DamageAction(
                script.quantity(action, "Damage"),
                script.quantity(action, "StunDamage"),
                script.quantity(action, "KnockBack"),
                whole(action, "DamageType"),
                whole(action, "SelfImmune") != 0,
                blast);
    }

    private void activate(int index) {
        if (activated.add(index)) {
            emit(index, 1);
        }
    }

    private void emit(int index, int times) {
        if (index < 0 || index >= script.emitters().size()) {
            return;
        }
        ParticleEmitter emitter = script.emitters().get(index);
        int copies = (int) Math.round(Math.min(
                Integer.MAX_VALUE, times * Math.max(1.0, emitter.copies().or(1))));
        emitter.particleClass()
                .given()
                .flatMap(projectiles)
                .ifPresent(projectile -> emissions.add(new ProjectileEmission(
                        projectile,
                        copies,
                        emitter.probability().or(0),
                        emitter.speed().map(this::speed).orElse(RandomQuantity.ZERO),
                        emitter.direction().map(this::cone).orElse(SpreadCone.STRAIGHT),
                        emitter.flags().has(EmitterFlag.EmitWithParentVelocity),
                        emitter.speed().orElse(null))));
    }

    private RandomQuantity speed(ParticleActionOrEmitterMode mode) {
        return mode.is("Stratified")
                ? RandomQuantity.between(script.mean(mode, "Speed1"), script.mean(mode, "Speed2"))
                : script.quantity(mode, "Speed");
    }

    private SpreadCone cone(ParticleActionOrEmitterMode mode) {
        return switch (mode.name()) {
            case "Inaccurate" ->
                new SpreadCone(
                        script.mean(mode, "BaseAngle"),
                        script.mean(mode, "Inaccuracy"),
                        script.mean(mode, "CenterBias"));
            case "Cone" -> new SpreadCone(script.mean(mode, "Angle"), 0, script.mean(mode, "CenterBias"));
            case "Ring" -> new SpreadCone(script.mean(mode, "Angle"), 0, Double.NEGATIVE_INFINITY);
            case "Random" -> new SpreadCone(EVERY_DIRECTION, 0, 0);
            default -> SpreadCone.STRAIGHT;
        };
    }

    private int whole(ParticleActionOrEmitterMode action, String parameter) {
        return (int) script.mean(action, parameter);
    }
}
