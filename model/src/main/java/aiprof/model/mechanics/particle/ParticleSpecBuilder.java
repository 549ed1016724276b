package aiprof.model.mechanics.particle;

import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ParticleNumberValue;
import aiprof.model.profile.game.AttractorSelector;
import aiprof.model.profile.game.AttractorTarget;
import aiprof.model.profile.game.EmitterFlag;
import aiprof.model.profile.game.EmitterOrientation;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.profile.particle.ParticleActionOrEmitterMode;
import aiprof.model.profile.particle.ParticleAttractor;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.profile.particle.ParticleEmitter;
import aiprof.model.profile.particle.ParticleEventActions;
import aiprof.model.profile.particle.ParticleOptions;
import aiprof.model.profile.particle.ParticleVariable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills in the {@link ParticleSpec} of one class, and notes what of it fights do not play. */
final class ParticleSpecBuilder {
    private static final Map<String, ParticleActionType> PLAYED =
            Stream.of(ParticleActionType.values()).collect(Collectors.toMap(Enum::name, type -> type));

    /** These change only looks, sounds, or scenery that no arena has. */
    private static final Set<String> COSMETIC = Set.of("""
            ColorInterpolate AmbientSound EndAmbientSound XXSoundVolume ImpulseSound DamageEnvironment GlassCharge
            StopIfBreakable MoveSpiral XXXCreateDecal ImpactEffect Show Hide SetTextureTick RandomTextureFrame""".split("\\s+"));

    /** These do nothing but change the variable that they name first. */
    private static final Set<String> UNPLAYED_ANIMATIONS =
            Set.of("AnimateAccelerated", "AnimateRandom", "AnimatePingPong", "AnimateLoop", "SuperParticle");

    private final ParticleClass particle;
    private final ParticleSpec spec;
    private final Function<String, ParticleSpec> classes;
    private final Map<String, Integer> variableIndexes = new HashMap<>();
    private final BitSet variablesRead = new BitSet();
    private final Set<String> unplayed = new LinkedHashSet<>();
    private final List<ParticleActionOrEmitterMode> skipped = new ArrayList<>();

    private ParticleSpecBuilder(ParticleClass particle, ParticleSpec spec, Function<String, ParticleSpec> classes) {
        this.particle = particle;
        this.spec = spec;
        this.classes = classes;
    }

    /** The function gives the class of a name, which need not be filled in yet. */
    static void read(ParticleClass particle, ParticleSpec spec, Function<String, ParticleSpec> classes) {
        new ParticleSpecBuilder(particle, spec, classes).read();
    }

    private void read() {
        spec.source = particle;
        spec.actionsOff = particle.disabledActions();
        readVariables();
        readOptions(particle.options());
        spec.attractor = attractor(particle.attractor());
        spec.emitters = particle.emitters().stream().map(this::emitter).toList();
        readEvents();
        skipped.stream().filter(this::couldChangeHarm).forEach(call -> unplayed.add(call.name()));
        spec.unplayed = List.copyOf(unplayed);
    }

    private void readVariables() {
        List<ParticleValue> firstValues = new ArrayList<>();
        for (ParticleVariable variable : particle.variables()) {
            variableIndexes.putIfAbsent(variable.name(), firstValues.size());
            firstValues.add(range(variable.initial().orElse(null)));
        }
        spec.variables = List.copyOf(firstValues);
    }

    private void readOptions(ParticleOptions options) {
        spec.lifetime = value(options.lifetime());
        spec.collisionRadius = options.collisionRadius().amount().orElse(null) instanceof ParticleNumber.Constant radius
                        && radius.value() > 0
                ? radius.value()
                : 0;
        spec.hitsWalls = options.collideWithWalls().isSet();
        spec.hitsCharacters = options.collideWithChars().isSet();
        spec.dodgeRadius = options.aiDodgeRadius().or(0);
        spec.alertRadius = options.aiAlertRadius().or(0);
    }

    private @Nullable AttractorSpec attractor(ParticleAttractor attractor) {
        AttractorTarget target = attractor.target().or(AttractorTarget.None);
        if (target == AttractorTarget.None
                || !particle.properties().hasAttractor().isSet()) {
            return null;
        }
        if (target == AttractorTarget.Link || target == AttractorTarget.Class || target == AttractorTarget.Tag) {
            unplayed.add("the attractor target " + target);
            return null;
        }
        return new AttractorSpec(
                target,
                value(attractor.maxDistance()),
                particle.options().dontAttractThroughWalls().isSet(),
                attractor.selector().is(AttractorSelector.Angle)
                        ? new AttractorSpec.Cone(
                                value(attractor.maxAngle()),
                                value(attractor.angleSelectMin()),
                                value(attractor.angleSelectMax()),
                                value(attractor.angleSelectWeight()))
                        : null);
    }

    /** A mode that is left out is the first of its kind, with every parameter 0. */
    private EmitterSpec emitter(ParticleEmitter emitter) {
        boolean stopsItself = emitter.flags().has(EmitterFlag.IncreaseParticleCount)
                && emitter.flags().has(EmitterFlag.TurnOffAtTreshold);
        return new EmitterSpec(
                classes.apply(emitter.particleClass().or("")),
                emitter.flags().isKnown() ? emitter.flags().bits() : 0,
                stopsItself ? Math.max(1, emitter.turnOffThreshold().or(0)) : EmitterSpec.NO_LIMIT,
                atLeastZero(Math.min(1, emitter.probability().or(0))),
                atLeastZero(emitter.copies().or(0)),
                emitter.rate()
                        .map(mode -> EmitterSpec.Rate.valueOf(mode.name()))
                        .orElse(EmitterSpec.Rate.Continous),
                emitter.rate().map(this::values).orElse(List.of(ParticleValue.ZERO)),
                emitter.position()
                        .filter(mode -> mode.is("Offset"))
                        .map(this::values)
                        .orElse(List.of()),
                emitter.direction()
                        .map(mode -> EmitterSpec.Direction.valueOf(mode.name()))
                        .orElse(EmitterSpec.Direction.Straight),
                emitter.direction().map(this::values).orElse(List.of()),
                emitter.speed().map(this::speed).orElse(ParticleValue.ZERO),
                emitter.orientation().or(EmitterOrientation.LocalPosX),
                emitter.orientationUp().or(EmitterOrientation.LocalPosX),
                emitter);
    }

    private ParticleValue speed(ParticleActionOrEmitterMode mode) {
        List<ParticleValue> speeds = values(mode);
        return mode.is("Stratified")
                ? ParticleValue.between(speeds.get(0).mean(), speeds.get(1).mean())
                : speeds.get(0);
    }

    /** Of a repeated event, only the first counts. */
    private void readEvents() {
        Map<ParticleEventType, List<ParticleAction>> events = new EnumMap<>(ParticleEventType.class);
        for (ParticleEventActions event : particle.events()) {
            if (!events.containsKey(event.type())) {
                events.put(event.type(), actions(event));
                spec.outlivesLifetime |= event.type() == ParticleEventType.Lifetime
                        && !event.actions().isEmpty();
            }
        }
        events.forEach((type, actions) -> spec.on(
                type,
                actions.stream()
                        .filter(action -> action.type().subject != ParticleActionType.Subject.VARIABLE
                                || variablesRead.get(action.subject()))
                        .toList()));
    }

    private List<ParticleAction> actions(ParticleEventActions event) {
        List<ParticleAction> actions = new ArrayList<>();
        for (ParticleActionOrEmitterMode call : event.actions()) {
            ParticleActionType type = PLAYED.get(call.name());
            if (type == null) {
                skipped.add(call);
                continue;
            }
            int subject = subject(type, call);
            if (subject >= 0) {
                actions.add(new ParticleAction(
                        type,
                        event.type() == ParticleEventType.Update
                                ? ParticleAction.switchBitOf(call.node().index())
                                : 0,
                        subject,
                        type.parameters.stream().map(tag -> value(call, tag)).toList(),
                        damage(type, call),
                        type == ParticleActionType.CollisionEffect
                                ? classes.apply(
                                        call.node().child("Effect").text().strip())
                                : null,
                        call));
            }
        }
        return actions;
    }

    /** Negative if the action names something that the particle does not have. */
    private int subject(ParticleActionType type, ParticleActionOrEmitterMode call) {
        return switch (type.subject) {
            case NONE -> 0;
            case ACTION -> whole(call, "Action");
            case EMITTER -> whole(call, "Emitter") < spec.emitters.size() ? whole(call, "Emitter") : -1;
            case VARIABLE -> variableNamedBy(call);
        };
    }

    private @Nullable DamageAction damage(ParticleActionType type, ParticleActionOrEmitterMode call) {
        boolean blast = type == ParticleActionType.DamageBlast;
        if (!blast && type != ParticleActionType.DamageChar) {
            return null;
        }
        return new DamageAction(
                value(call, "Damage"),
                value(call, "StunDamage"),
                value(call, "KnockBack"),
                whole(call, "DamageType"),
                whole(call, "SelfImmune") != 0,
                blast || whole(call, "CanHitMultiple") == 0,
                blast ? new DamageAction.Blast(value(call, "Radius"), whole(call, "FallOff")) : null);
    }

    private boolean couldChangeHarm(ParticleActionOrEmitterMode call) {
        if (UNPLAYED_ANIMATIONS.contains(call.name())) {
            int variable = variableNamedBy(call);
            return variable >= 0 && variablesRead.get(variable);
        }
        if (call.name().startsWith("Rotate")) {
            return whole(call, "RotateVelocity") != 0
                    || !spec.emitters.isEmpty()
                    || spec.steeredBy().isPresent();
        }
        return call.is("RecalculateAll") ? !variablesRead.isEmpty() : !COSMETIC.contains(call.name());
    }

    private int variableNamedBy(ParticleActionOrEmitterMode call) {
        return variableIndexes.getOrDefault(call.node().children().get(0).text(), -1);
    }

    private List<ParticleValue> values(ParticleActionOrEmitterMode mode) {
        List<ParticleValue> values = new ArrayList<>();
        for (FieldNode parameter : mode.node().children()) {
            values.add(value((ParticleNumberValue) FieldValue.of(parameter)));
        }
        return List.copyOf(values);
    }

    private int whole(ParticleActionOrEmitterMode call, String parameter) {
        return (int) value(call, parameter).mean();
    }

    private ParticleValue value(ParticleActionOrEmitterMode call, String parameter) {
        return value(call.parameter(parameter));
    }

    private ParticleValue value(ParticleNumberValue value) {
        Optional<ParticleNumber> number = value.amount();
        Integer variable =
                number.orElse(null) instanceof ParticleNumber.Variable named ? variableIndexes.get(named.name()) : null;
        if (variable == null) {
            return range(number.orElse(null));
        }
        variablesRead.set(variable);
        ParticleValue first = spec.variables.get(variable);
        return new ParticleValue(first.mean(), first.spread(), first.bellCurve(), variable);
    }

    /** A rejected value, or a name that is no variable's, counts as 0. */
    private static ParticleValue range(@Nullable ParticleNumber number) {
        if (number instanceof ParticleNumber.Random range) {
            return ParticleValue.between(range.min(), range.max());
        }
        if (number instanceof ParticleNumber.BellCurve curve) {
            return new ParticleValue(curve.mean(), curve.deviation(), true, ParticleValue.NO_VARIABLE);
        }
        return number instanceof ParticleNumber.Constant constant
                ? ParticleValue.of(constant.value())
                : ParticleValue.ZERO;
    }

    private static double atLeastZero(double value) {
        return value > 0 ? value : 0;
    }
}
