import asyncio

import lurcher


async def main() -> None:
    async with lurcher.aio.connect("embedded:./data") as client:
        await client.ensure_topic("shop", "orders", partitions=3, durability="persisted")

        async with client.producer("shop", "orders") as producer:
            await asyncio.gather(*(producer.send(f"order {n}", key=f"customer-{n % 5}") for n in range(20)))

        async with client.consumer("shop", "orders", group="billing", stop_at_end=True) as consumer:
            async for message in consumer:
                print(message.partition, message.offset, message.key, message.payload)


asyncio.run(main())
