package aiprof.simulator.world.assumption;

/** One assumed value, as a report lists it. */
public record AssumedValue(String key, double value, double defaultValue, String unit, String meaning) {
    public boolean isOverridden() {
        return value != defaultValue;
    }

    AssumedValue with(double override) {
        return new AssumedValue(key, override, defaultValue, unit, meaning);
    }
}
