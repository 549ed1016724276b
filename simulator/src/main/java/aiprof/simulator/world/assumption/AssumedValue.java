package aiprof.simulator.world.assumption;

/** One assumed value, as a report lists it. It is plausible from {@code low} to {@code high}. */
public record AssumedValue(
        String key, double value, double defaultValue, double low, double high, String unit, String meaning) {
    public boolean isOverridden() {
        return value != defaultValue;
    }

    AssumedValue with(double override) {
        return new AssumedValue(key, override, defaultValue, low, high, unit, meaning);
    }
}
