package aiprof.model.weapon;

import aiprof.model.game.EmitterFlag;
import aiprof.model.game.ParticleEventType;
import aiprof.model.profile.particle.Emitter;
import aiprof.model.profile.particle.ParticleCall;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Merges a particle's events into one effect. Each event and emitter counts once, so loops terminate. */
final class EffectBuilder {
    private static final double EVERY_DIRECTION = 180;

    private final ParticleScript script;
    private final Function<String, Optional<Projectile>> projectiles;
    private final Set<ParticleEventType> visited = EnumSet.noneOf(ParticleEventType.class);
    private final Set<Integer> activated = new HashSet<>();
    private final List<Damage> damages = new ArrayList<>();
    private final List<Emission> emissions = new ArrayList<>();
    private Effect.Fate fate = Effect.Fate.FLIES_ON;
    private double rebound;
    private double fuse;

    EffectBuilder(ParticleScript script, Function<String, Optional<Projectile>> projectiles) {
        this.script = script;
        this.projectiles = projectiles;
    }

    EffectBuilder initialEmitters() {
        for (int index = 0; index < script.emitters().size(); index++) {
            if (script.emitters().get(index).flags().has(EmitterFlag.InitiallyOn)) {
                activate(index);
            }
        }
        return this;
    }

    EffectBuilder event(ParticleEventType type) {
        if (visited.add(type)) {
            script.actions(type).forEach(this::perform);
        }
        return this;
    }

    EffectBuilder die() {
        suffer(Effect.Fate.DIES);
        return event(ParticleEventType.Die);
    }

    Effect build() {
        return new Effect(List.copyOf(damages), List.copyOf(emissions), fate, rebound, fuse);
    }

    private void perform(ParticleCall action) {
        switch (action.name()) {
            case "DamageChar" -> damages.add(damage(action, null));
            case "DamageBlast" ->
                damages.add(damage(action, new Damage.Blast(script.mean(action, "Radius"), whole(action, "FallOff"))));
            case "EmitActivate" -> activate(whole(action, "Emitter"));
            case "EmitParticles" -> emit(whole(action, "Emitter"), whole(action, "Particles"));
            case "ChangeClass" -> {
                emit(whole(action, "Emitter"), 1);
                suffer(Effect.Fate.DIES);
            }
            case "Explode" -> event(ParticleEventType.Explode);
            case "Die" -> die();
            case "Stop", "StickToWall" -> suffer(Effect.Fate.STOPS);
            case "Bounce" -> {
                rebound = script.mean(action, "ElasticDirect");
                suffer(Effect.Fate.BOUNCES);
            }
            case "SetLifetime" -> fuse = script.mean(action, "Time");
            case "FadeOut" -> fuse = script.mean(action, "TimeToDie");
            default -> {
                // The other actions are cosmetic, or affect only the projectile's motion.
            }
        }
    }

    private void suffer(Effect.Fate next) {
        fate = next.compareTo(fate) > 0 ? next : fate;
    }

    private Damage damage(ParticleCall action, Damage.@Nullable Blast blast) {
        return new Damage(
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
        Emitter emitter = script.emitters().get(index);
        int copies = (int) Math.round(Math.min(
                Integer.MAX_VALUE, times * Math.max(1.0, emitter.copies().or(1))));
        emitter.particleClass()
                .given()
                .flatMap(projectiles)
                .ifPresent(projectile -> emissions.add(new Emission(
                        projectile,
                        copies,
                        emitter.probability().or(0),
                        emitter.speed().map(this::speed).orElse(Quantity.ZERO),
                        emitter.direction().map(this::cone).orElse(Cone.STRAIGHT),
                        emitter.flags().has(EmitterFlag.EmitWithParentVelocity),
                        emitter.speed().orElse(null))));
    }

    private Quantity speed(ParticleCall mode) {
        return mode.is("Stratified")
                ? Quantity.between(script.mean(mode, "Speed1"), script.mean(mode, "Speed2"))
                : script.quantity(mode, "Speed");
    }

    private Cone cone(ParticleCall mode) {
        return switch (mode.name()) {
            case "Inaccurate" ->
                new Cone(
                        script.mean(mode, "BaseAngle"),
                        script.mean(mode, "Inaccuracy"),
                        script.mean(mode, "CenterBias"));
            case "Cone" -> new Cone(script.mean(mode, "Angle"), 0, script.mean(mode, "CenterBias"));
            case "Ring" -> new Cone(script.mean(mode, "Angle"), 0, Double.NEGATIVE_INFINITY);
            case "Random" -> new Cone(EVERY_DIRECTION, 0, 0);
            default -> Cone.STRAIGHT;
        };
    }

    private int whole(ParticleCall action, String parameter) {
        return (int) script.mean(action, parameter);
    }
}
