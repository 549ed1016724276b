package aiprof.model.field;

import aiprof.model.source.NumberText;

/** A numeric particle value: a constant, a random value or a variable. */
public sealed interface ParticleNumber {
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

    /** The value of one of the particle's variables. */
    record Variable(String name) implements ParticleNumber {
        @Override
        public String toString() {
            return name;
        }
    }
}
