package aiprof.model.field;

import aiprof.model.source.NumberText;
import java.util.function.UnaryOperator;

/** A number or colour of a particle: a constant, a random value or a variable. */
public sealed interface ParticleNumber {
    /** The mean; NaN for a variable. */
    default double middle() {
        if (this instanceof Random range) {
            return ((double) range.min() + range.max()) / 2;
        }
        if (this instanceof BellCurve bell) {
            return bell.mean();
        }
        return this instanceof Constant constant ? constant.value() : Double.NaN;
    }

    /** This number, or each end of this range, put through a linear function. */
    default ParticleNumber mapped(UnaryOperator<Float> linear) {
        if (this instanceof Random range) {
            float first = linear.apply(range.min());
            float second = linear.apply(range.max());
            return new Random(Math.min(first, second), Math.max(first, second));
        }
        if (this instanceof BellCurve bell) {
            return new BellCurve(
                    linear.apply(bell.mean()), Math.abs(linear.apply(bell.deviation()) - linear.apply(0f)));
        }
        return this instanceof Constant constant ? new Constant(linear.apply(constant.value())) : this;
    }

    record Constant(float value) implements ParticleNumber {
        @Override
        public String toString() {
            return NumberText.exact(value);
        }
    }

    /** Uniform between two limits. */
    record Random(float min, float max) implements ParticleNumber {
        @Override
        public String toString() {
            return NumberText.exact(min) + " to " + NumberText.exact(max);
        }
    }

    record BellCurve(float mean, float deviation) implements ParticleNumber {
        @Override
        public String toString() {
            return NumberText.exact(mean) + " +/- " + NumberText.exact(deviation);
        }
    }

    /** Each channel is from 0 to 255. */
    record Color(int red, int green, int blue, int alpha) implements ParticleNumber {
        public static Color of(float[] channels) {
            return new Color((int) channels[0], (int) channels[1], (int) channels[2], (int) channels[3]);
        }

        @Override
        public String toString() {
            return ScalarType.COLOR.format(new float[] {red, green, blue, alpha});
        }
    }

    /** Uniform between two colours, or else a mean and a deviation. */
    record RandomColor(boolean uniform, Color first, Color second) implements ParticleNumber {
        @Override
        public String toString() {
            return first + (uniform ? " to " : " +/- ") + second;
        }
    }

    /** The value of one of the particle's variables. */
    record Variable(String name) implements ParticleNumber {
        @Override
        public String toString() {
            return name;
        }
    }
}
