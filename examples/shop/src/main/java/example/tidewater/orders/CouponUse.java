package example.tidewater.orders;

import ai.confiqure.Confiqure;
import jakarta.validation.constraints.NotNull;

public record CouponUse(long orderId, @NotNull @Confiqure.VerifiedBy(CouponCheck.class) String code) {}
