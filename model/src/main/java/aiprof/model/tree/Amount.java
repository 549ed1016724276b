package aiprof.model.tree;

import aiprof.model.field.ValueText;

/** A numeric particle value: a constant, a random value or a variable. */
public sealed interface Amount {
    record Constant(float value) implements Amount {
        @Override
        public String toString() {
            return ValueText.of(value);
        }
    }

    /** Uniform between two limits. */
    record Random(float min, float max) implements Amount {
        @Override
        public String toString() {
            return ValueText.of(min) + " to " + ValueText.of(max);
        }
    }

    record BellCurve(float mean, float deviation) implements Amount {
        @Override
        public String toString() {
            return ValueText.of(mean) + " +/- " + ValueText.of(deviation);
        }
    }

    /** The value of one of the particle's variables. */
    record Variable(String name) implements Amount {
        @Override
        public String toString() {
            return name;
        }
    }
}
