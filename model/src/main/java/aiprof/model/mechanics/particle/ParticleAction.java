package aiprof.model.mechanics.particle;

import aiprof.model.field.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One action of a particle's event.
 *
 * @param switchBit its bit in the mask of {@code Update} actions that are off; 0 if it cannot be switched
 * @param subject the index of the emitter, {@code Update} action or variable that it works on
 * @param values the parameters that its type lists
 * @param effect the class that a {@code CollisionEffect} makes
 * @param source null for an action that no file describes
 */
public record ParticleAction(
        ParticleActionType type,
        int switchBit,
        int subject,
        List<ParticleValue> values,
        @Nullable DamageAction damage,
        @Nullable ParticleSpec effect,
        @Nullable Located source) {
    static ParticleAction standIn(ParticleActionType type, @Nullable DamageAction damage, ParticleValue... values) {
        return new ParticleAction(type, 0, 0, List.of(values), damage, null, null);
    }

    /** The mask bit of the {@code Update} action at an index. Only the first 32 have one. */
    public static int switchBitOf(int index) {
        return index >= 0 && index < Integer.SIZE ? 1 << index : 0;
    }

    boolean worksOnEmitter(int emitter) {
        return type.subject == ParticleActionType.Subject.EMITTER && subject == emitter;
    }
}
