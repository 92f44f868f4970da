package example.tidewater.orders;

public record OrderRef(long orderId) {}
