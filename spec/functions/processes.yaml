# yaml-language-server: $schema=../schemas/functions.json
# A process is named by its flattened id, replica * partitions + partition.
functions:
  process_groups(groups, strategy, replicas, partitions):
    doc: The process groups that `groups` of replica, partition or flattened ids stand for.
    is:
      strategy == 'cross_replica': "[group * partitions + p for group in groups for p in range(partitions)]"
      strategy == 'cross_partition': "[r * partitions + group for group in groups for r in range(replicas)]"
      strategy == 'cross_replica_and_partition':
        "[flatten([group * partitions + p for p in range(partitions)]) for group in groups]"
      strategy == 'flattened_ids': groups
  any_groups(count, length):
    doc: The ids below `count`, shuffled into groups of `length`.
    let:
      ids: shuffled(range(count))
    is: "[ids[n:n + length] for n in range(0, count, length)]"
