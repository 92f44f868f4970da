package example.tidewater.catalog;

public enum Roast {
    LIGHT,
    MEDIUM,
    DARK
}
